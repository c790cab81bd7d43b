package play

import (
	"fmt"
	"image"
	"strconv"

	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// This file is the ways in which the player lets go of earlier selves. Each starts the next attempt.

// back returns what the restart button does. Among earlier selves it goes back by one of them, and not to the very start.
func (v *Visit) back(answer func(sound.Effect), exits Exits) scene.Change {
	if len(v.crowd.selves) == 0 {
		return exits.Restart
	}
	answer(sound.TakeBack)
	v.crowd.letGo(len(v.crowd.selves) - 1)
	return exits.Retry
}

const crowdHeading = "Earlier selves"

// crowdItems returns the pause menu's page for the earlier selves, which is empty if there is nothing to choose.
func crowdItems(c *crowd, exits Exits) (items []scene.Item) {
	add := func(label string, change func()) {
		items = append(items, scene.Item{Label: label, Choose: func() scene.Change {
			change()
			return exits.Retry
		}})
	}
	for i := range c.selves {
		add(fmt.Sprint("Take back self ", i+1), func() { c.letGo(i) })
	}
	if len(c.selves) > 1 {
		add("Take them all back", c.letAllGo)
	}
	if c.before != nil {
		add("Undo the taking back", c.bringBack)
	}
	return items
}

// drawRanks puts each self's number over where it lies, or will.
func drawRanks(c canvas.Canvas, a *attempt) {
	shown := a.world().Selves()
	for i, s := range a.visit.crowd.selves {
		box := s.body
		if box.W == 0 && i < len(shown) && shown[i].Phase != world.SelfAbsent {
			box = shown[i].Box
		}
		if rank := strconv.Itoa(i + 1); box.W > 0 {
			at := image.Pt(int(box.X+box.W/2)-ui.TagWidth(rank)/2, int(box.Y)-10).Sub(a.visit.viewport.Camera())
			ui.Tag(c, rank, at.X, at.Y, canvas.Brass)
		}
	}
}
