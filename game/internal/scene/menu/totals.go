package menu

import (
	"fmt"
	"strconv"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
)

// statistic is one of the player's totals.
type statistic struct {
	icon         render.Icon
	label, value string
}

func statistics(t profile.Totals) []statistic {
	return []statistic{
		{render.IconBell, "Bells rung", fmt.Sprintf("%d/%d", t.Won, t.Levels)},
		{render.IconCog, "Cogs found", fmt.Sprintf("%d/%d", t.Cogs, t.Levels)},
		{render.IconGold, "Medals won", fmt.Sprintf("%d/%d", t.Medals, t.Levels*len(catalog.Medals()))},
		{render.IconSkull, "Times wound up again", strconv.Itoa(t.Deaths)},
	}
}

// timeStatistic adds up the best times, once every level has one.
func timeStatistic(t profile.Totals) statistic {
	if t.Timed < t.Levels {
		return statistic{render.IconClock, "Won in one run", fmt.Sprintf("%d/%d", t.Timed, t.Levels)}
	}
	return statistic{render.IconClock, "Best times together", t.Time.String()}
}
