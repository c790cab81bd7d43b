package story

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/cutscene"
	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/game/internal/render/tower"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// NewOpening returns the scene before the first level: the clock stops, and its last light winds the hero up.
func NewOpening(in *controls.Controls, settings *profile.Settings, done scene.Change) scene.Scene {
	p := &projector{name: "the opening", shots: opening(), anyPressSkips: true, in: in, settings: settings, done: done}
	return p.loaded()
}

func opening() []shot { return []shot{clockStops(), lightFalls(), heroWakes()} }

const (
	// runDownUpdates is how long sound.RunDown takes to reach its clunk.
	runDownUpdates = 75
	// stoppedAt is where the second hand stands from the opening to the ending, in quarters of a second.
	stoppedAt = 4 * 12
	// fullSwing is the angle that the pendulum reaches each way.
	fullSwing = art.Turn / 22
	// noTower is a travel along the garden's sky at which its far tower is out of view, as it is for 300 pixels each way.
	noTower = 1050
)

// chime is the sound of the clock's light.
const chime = sound.Effect(world.Refilled)

func clockStops() shot {
	const tick, beat = 8, 24
	const tock, lastTick, falters = tick + beat, tick + 2*beat, tick + 3*beat - 4
	const stops = falters + runDownUpdates
	const drops, end = stops + 14, stops + 36
	draw := func(c canvas.Canvas, t int) {
		dial := during(t, 0, stops).ease().between(image.Pt(160, 58), image.Pt(160, 68))
		dial.Y -= during(t, drops+4, end).easeIn().of(50)
		scenery.DrawSky(c, level.Garden, image.Pt(noTower, 2*dial.Y), t)
		light := whole - during(t, falters+16, stops).ease()
		cutscene.Veil(c, canvas.Night, (whole - light).of(35))

		// The hand strains forward with each click of the sound, and falls back at its clunk.
		quarters := stoppedAt + jerk(t, falters+28, falters+46).of(2) - jerk(t, stops).of(2)
		for _, step := range [...]struct{ at, quarters int }{{tick, 4}, {tock, 4}, {lastTick, 4}, {falters, 2}, {falters + 7, 2}, {falters + 16, 1}} {
			quarters -= (whole - during(t, step.at-2, step.at+5).spring()).of(step.quarters)
		}
		swing := art.Cos((t-tick)*art.Turn/(2*beat), (whole - during(t, lastTick, stops-10)).of(fullSwing))
		c = cutscene.Moved(c, dial)
		cutscene.Clock{Area: level.Garden, Light: light.percent(), Quarters: quarters, Swing: swing}.Draw(c)
		cutscene.Burst(c, image.Point{}, canvas.Brass, 44, t-stops)
		if t >= stops-6 {
			fall := func(t int) image.Point {
				p := during(t, drops, end)
				return image.Pt(-p.of(46), p.easeIn().of(190)-p.of(50))
			}
			drawFallingLight(c, fall, t)
		}
	}
	return shot{length: end, draw: draw, cues: []cue{
		{at: tick, effect: sound.Tick}, {at: tock, effect: sound.Tock}, {at: lastTick, effect: sound.Tick},
		{at: falters, effect: sound.RunDown}, {at: stops, effect: sound.Effect(world.Smashed), jolt: 3},
	}}
}

// drawFallingLight draws the clock's last light on a path, with a trail of stars behind it.
func drawFallingLight(c canvas.Canvas, path func(t int) image.Point, t int) {
	const trail = 16 // updates
	for then := t - trail; then < t; then++ {
		if path(then) != path(then-1) {
			scatter := image.Pt(art.Hash(then, 0, 0)%5-2, art.Hash(then, 1, 0)%5-2)
			cutscene.Twinkle(c, path(then).Add(scatter), canvas.Brass, 25+(t-then)*75/trail)
		}
	}
	cutscene.Spark(c, path(t), t)
}

func lightFalls() shot {
	const end = 50
	garden := tower.Stops[2]
	path := func(t int) image.Point {
		p, from, to := during(t, -8, end), tower.Dial, garden.Add(image.Pt(-2, -16))
		return image.Pt(p.between(from, to).X, p.easeIn().between(from, to).Y)
	}
	return shot{length: end, draw: func(c canvas.Canvas, t int) {
		tower.Draw(c, tower.State{}, t)
		cutscene.Veil(c, art.Shared().Ramp("air")[3], 14) // The shots on each side of it are at dusk.
		sleeper := cutscene.Toy{Pose: cutscene.Slumped, At: garden, Size: cutscene.Tiny}
		sleeper.Draw(cutscene.Tinted(c, canvas.Night, 35-during(t, 0, end).easeIn().of(35)), t)
		drawFallingLight(c, path, t)
	}}
}

func heroWakes() shot {
	const lands, wakes, looks, resolves, runs, end = 14, 92, 128, 170, 208, 238
	clicks := []int{38, 58, 74}
	draw := func(c canvas.Canvas, t int) {
		// The camera comes down with the light, and later follows the hero's look to the tower.
		pan := during(t, looks-4, looks+36).ease()
		ground := image.Pt(172-pan.of(62), 146+(whole-during(t, 0, lands+10).easeOut()).of(26)+pan.of(4))
		gloom := whole - during(t, wakes-4, wakes+16).ease()
		scenery.DrawSky(c, level.Garden, image.Pt(noTower+pan.of(60), 2*(ground.Y-146)), t)
		cutscene.FarTower(c, image.Pt(304-pan.of(40), 58+(ground.Y-146)/2+pan.of(8)))
		cutscene.Veil(c, canvas.Night, gloom.of(45))

		hero := waking(t-wakes, jerk(t, lands, clicks[0], clicks[1], clicks[2]))
		hero.Size, hero.Key = cutscene.Large, wound(t, clicks...)+max(0, t-wakes)*keySpeed
		upwards := cutscene.Sitting.Looking(-14, image.Pt(5, -2))
		hero.Pose = hero.Towards(upwards, during(t, looks, looks+16).spring().percent())
		hero.Pose = hero.Towards(cutscene.Standing.Looking(-7, image.Pt(5, -1)), during(t, resolves, resolves+10).easeOut().percent())
		hero.Pose = hero.Towards(cutscene.Crouching, during(t, runs-18, runs-6).ease().percent())
		hero.Pose = hero.Towards(cutscene.Striding((t-runs)*art.Turn/16, 100), during(t, runs, runs+4).percent())
		hero.At = image.Pt(during(t, runs, end).of(190)+during(t, runs, end).easeIn().of(90), -during(t, resolves, resolves+16).arc().of(12))
		switch {
		case t >= resolves-8:
			hero.Eyes = cutscene.Keen
		case t >= looks+6:
			hero.Eyes = cutscene.Wide
		}

		c = cutscene.Moved(c, ground)
		dim := cutscene.Tinted(c, canvas.Night, gloom.of(50))
		cutscene.Lawn(dim, t)
		cutscene.Glow(c, hero.Bow(), 44, canvas.Brass, (gloom/2+jerk(t, lands, clicks[0], clicks[1], clicks[2])/3).percent()*passed(t, lands))
		hero.Draw(dim, t)
		if t >= lands {
			hero.DrawKey(c)
		}
		cutscene.Blades(dim)
		cutscene.Burst(c, hero.Bow(), canvas.Paper, 40, t-lands)
		for _, at := range clicks {
			cutscene.Burst(c, hero.Bow(), canvas.Brass, 26, t-at)
		}
		drawWakingLight(c, hero, t-wakes)
		cutscene.Dust(c, image.Pt(-12, 0), t-runs)
		if t < lands {
			drawFallingLight(c, func(t int) image.Point { return hero.Bow().Add(image.Pt(3, -10).Mul(lands - t)) }, t)
		}
	}
	return shot{length: end, draw: draw, cues: append(cuesAt(sound.Wind, clicks...),
		cue{at: lands, effect: chime, jolt: 1}, cue{at: wakes, effect: sound.Effect(world.Flagged)},
		cue{at: resolves, effect: sound.Effect(world.Jumped)}, cue{at: runs, effect: sound.Effect(world.Dashed)},
	)}
}
