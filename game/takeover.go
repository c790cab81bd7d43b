package game

import (
	"slices"
	"strconv"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
)

// The count-in is three beats.
const (
	beatTicks    = 30
	countInTicks = 3 * beatTicks
)

// takeOver hands the player the controls at the viewer's tick.
func (v *viewer) takeOver() {
	tick := v.playback.Tick()
	if v.playback.World().Fate != world.Alive {
		tick = max(0, tick-world.TicksPerSecond) // There is nothing to play on from an ending.
	}
	v.takeOverAt(tick)
}

func (v *viewer) takeOverAt(tick int) {
	rec, err := world.Game().TakeOver(v.input, v.replay, tick)
	if err != nil {
		v.fail("Cannot take over", err)
		return
	}
	rec.Mark(takenOverMark)
	if slices.Contains(v.replay.Marks, slowedMark) {
		rec.Mark(slowedMark)
	}
	if v.visit == nil {
		v.visit = &visit{game: v.game, setup: v.replay.Setup, seed: v.replay.Seed}
	}
	moments := slices.DeleteFunc(slices.Clone(v.moments), func(m moment) bool { return m.tick > tick })
	a := v.visit.begin(rec, v.track.Until(tick), moments)
	a.retake = func() { v.takeOverAt(tick) }
	v.scene = &countIn{play: newPlay(a)}
}

// countIn holds the world still for a moment, so that the player can get ready.
type countIn struct {
	*play
	counted int
}

func (c *countIn) Update() {
	// Retry is left out: on a pad it is the button that has just taken over.
	switch {
	case c.input.Pressed(export):
		c.export(c.replay())
	case c.input.Pressed(pause) || c.interrupted():
		c.scene = newPauseMenu(c.attempt, c.play, func() {
			c.scene, c.counted = c, 0
			c.sound.Muffle(false)
		})
	case c.counted == countInTicks:
		c.sound.Play(sound.Go)
		c.input.Resume()
		c.scene = c.play
	case c.counted%beatTicks == 0:
		c.sound.Play(sound.Count)
		fallthrough
	default:
		c.counted++
	}
}

func (c *countIn) Draw(to canvas.Canvas) {
	c.drawWorld(to)
	ui.ReplayBar(to, "take over", "You carry on from this input", ui.FrameAt(c.input.Recorded(), c.rec.Ticks()))
	beat := strconv.Itoa(max(1, 3-c.counted/beatTicks))
	plate := ui.Centred(ui.ReplayBarHeight+8, 24, 24)
	ui.Plate(to, plate, canvas.Brass)
	ui.Heading.Centre(to, beat, ui.Centre, plate.Min.Y+5, canvas.Brass)
}
