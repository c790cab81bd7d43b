package menu

import (
	"fmt"
	"strconv"

	"example.com/oncemore/game/internal/progress"
	"example.com/oncemore/game/internal/render"
)

// statistic is one of the player's totals.
type statistic struct {
	icon         render.Icon
	label, value string
}

func statistics(t progress.Totals) []statistic {
	return []statistic{
		{render.IconBell, "Bells rung", fmt.Sprintf("%d/%d", t.Won, t.Levels)},
		{render.IconCog, "Cogs found", fmt.Sprintf("%d/%d", t.Cogs, t.Levels)},
		{render.IconSkull, "Times wound up again", strconv.Itoa(t.Deaths)},
	}
}
