package play

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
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

// crowdItems returns the pause menu's page for the earlier selves, which is empty if there is nothing to choose.
func crowdItems(c *crowd, exits Exits) (items []scene.Item) {
	add := func(label string, change func()) {
		items = append(items, scene.Item{Label: label, Choose: func() scene.Change {
			change()
			return exits.Retry
		}})
	}
	for i := range c.selves {
		add("Take back the "+[level.MaxSelves]string{"first", "second", "third"}[i], func() { c.letGo(i) })
	}
	if len(c.selves) > 1 {
		add("Take them all back", c.letAllGo)
	}
	if c.before != nil {
		add("Undo the taking back", c.bringBack)
	}
	return items
}
