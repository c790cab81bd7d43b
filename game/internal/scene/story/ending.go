package story

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/cutscene"
	"example.com/oncemore/game/internal/render/greatbell"
	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/game/internal/render/tower"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// NewEnding returns the scene after the great bell: its sound goes down through the tower, and sets the clock going.
func NewEnding(in *controls.Controls, settings *profile.Settings, done scene.Change) scene.Scene {
	p := &projector{name: "the ending", shots: ending(), in: in, settings: settings, done: done}
	return p.loaded()
}

func ending() []shot {
	return []shot{bellSwings(), soundRollsDown(), gearsCatch(), clockGoes(), dayBreaks(), heroRests()}
}

// beatUpdates is a beat of the ending's tune, in which the clock ticks.
const beatUpdates = 35

func bellSwings() shot {
	const firstToll, end = 16, 112
	draw := func(c canvas.Canvas, t int) {
		pivot := during(t, 0, end).ease().between(image.Pt(160, 40), image.Pt(160, 22))
		cutscene.Dawn{Sun: image.Pt(250, 120+pivot.Y/2)}.Draw(c, t)
		const drop = 126 // from the pivot to the roof
		bell := greatbell.Bell{Area: level.Belfry, Pivot: pivot, Posts: [2]int{drop, drop}, Tick: t, RungFor: 2*greatbell.TollTicks - firstToll + t}
		cutscene.Roof(cutscene.Moved(c, pivot.Add(image.Pt(0, drop))))
		bell.Draw(c)

		// The rope trails the bell, and hauls the hero off their feet at each toll.
		knot, swing := pivot.Add(image.Pt(0, greatbell.Clapper)), (t-firstToll-10)*art.Turn/(2*greatbell.TollTicks)
		grip := knot.Add(image.Pt(-art.Cos(swing, 26), 30-art.Cos(2*swing, 7)))
		cutscene.Rope(c, knot, grip)
		render.Hero(c, world.Figure{X: int32(grip.X - player.Width), Y: int32(grip.Y - 3), Pose: world.Sliding, CanDash: true}, t)
		bell.DrawRings(c)
	}
	return shot{length: end, draw: draw, cues: []cue{
		{at: firstToll, effect: sound.GreatBell, jolt: 3}, {at: firstToll + greatbell.TollTicks, effect: sound.GreatBell, jolt: 3},
	}}
}

// drawSound draws the three rings of a toll, of which the first has come so far.
func drawSound(c canvas.Canvas, from image.Point, reach int) {
	for i := range 3 {
		cutscene.Ripple(c, from, reach-26*i, 2, art.Shared().Ramp("brass")[3], 90-30*i)
	}
	cutscene.Ripple(c, from, reach-2, 12, canvas.Sky, 22)
}

func soundRollsDown() shot {
	const toll, end = 1, 84
	draw := func(c canvas.Canvas, t int) {
		tower.Draw(c, tower.MendedUpTo(tower.StoryLevels), t)
		cutscene.Veil(c, art.SetOf(level.Belfry).Colour("air"), 45)
		cutscene.Glow(c, tower.GreatBell, 30, canvas.Brass, 60-t/2)
		cutscene.Ripple(c, tower.Dial, tower.DialRadius, tower.DialRadius, canvas.Night, 50) // It is still dark.
		drawSound(c, tower.GreatBell, 8+(t-toll)*2)
	}
	return shot{length: end, draw: draw, cues: []cue{{at: toll, effect: sound.GreatBell, jolt: 1}}}
}

// goingTrain runs from the top left of its shot down to the pendulum.
var goingTrain = cutscene.NewTrain(image.Pt(40, 36),
	cutscene.Wheel{Teeth: 18}, cutscene.Wheel{Teeth: 8, Towards: 40, Tin: true}, cutscene.Wheel{Teeth: 16, Towards: -12},
	cutscene.Wheel{Teeth: 12, Towards: 52, Tin: true}, cutscene.Wheel{Teeth: 24, Towards: -8}, cutscene.Wheel{Teeth: 8, Towards: -18},
	cutscene.Wheel{Teeth: 12, Towards: 12, Tin: true},
)

func gearsCatch() shot {
	const first, apart = 26, 11 // when the first wheel catches, and between one and the next
	swings := first + len(goingTrain)*apart
	end := swings + 66
	// The wheels that have caught lurch on by a tooth as each new one joins them, and then they all run.
	turned := func(t int) int { return max(0, t-first) * cutscene.ToothSteps / apart }
	draw := func(c canvas.Canvas, t int) {
		camera := during(t, first-10, swings+24).ease().between(image.Pt(-30, -24), image.Pt(156, 14))
		dark := whole - during(t, first, swings+20).ease()
		scenery.DrawSky(c, level.Works, image.Pt(camera.X, -camera.Y), max(0, t-first))
		cutscene.Veil(c, canvas.Ink, 10+dark.of(55))

		c = cutscene.Moved(c, camera.Mul(-1))
		dim := cutscene.Tinted(c, canvas.Ink, dark.of(55))
		goingTrain.Draw(dim, func(wheel int) int { return turned(t) * passed(t, first+wheel*apart) })
		swing := art.Sin(max(0, t-swings)*art.Turn/(2*beatUpdates), fullSwing)
		goingTrain.Escapement(dim, swing)
		for wheel := 1; wheel < len(goingTrain); wheel++ {
			cutscene.Burst(c, goingTrain.Mesh(wheel), canvas.Paper, 26, t-first-wheel*apart)
		}
		drawSound(c, image.Pt(60, -150), 110+t*5)
	}
	cues := []cue{{at: first, effect: sound.Mend, jolt: 2}, {at: swings, effect: sound.Effect(world.Worked), jolt: 1}}
	for wheel := 1; wheel < len(goingTrain); wheel++ {
		cues = append(cues, cue{at: first + wheel*apart, effect: sound.Wind})
	}
	return shot{length: end, draw: draw, cues: cues}
}

func clockGoes() shot {
	const ticks = 54 // The silence before it is the longest in the scene.
	const tocks, end = ticks + beatUpdates, ticks + 3*beatUpdates + 20
	draw := func(c canvas.Canvas, t int) {
		dial := during(t, 0, end).ease().between(image.Pt(160, 78), image.Pt(160, 58))
		cutscene.Dawn{Percent: during(t, ticks, end).of(36), Sun: image.Pt(300, 130+dial.Y/4)}.Draw(c, t)

		k := cutscene.Clock{Area: level.Belfry, Quarters: stoppedAt, Swing: art.Cos((t-ticks)*art.Turn/(2*beatUpdates), fullSwing)}
		k.Quarters -= passed(t, ticks-26, ticks-23, ticks-20, ticks-17, ticks-12, ticks-2) % 2 // It trembles, and draws back.
		for at := ticks; at < end; at += beatUpdates {
			k.Quarters += during(t, at-2, at+6).spring().of(4)
		}
		k.Light = during(t, ticks, ticks+14).easeOut().of(60) + during(t, tocks, tocks+14).easeOut().of(40)
		c = cutscene.Moved(c, dial)
		k.Draw(c)
		cutscene.Burst(c, image.Point{}, canvas.Brass, 40, t-ticks)
		cutscene.Burst(c, image.Point{}, canvas.Paper, 100, t-tocks-4)
	}
	return shot{length: end, draw: draw, cues: []cue{
		{at: ticks, effect: sound.Tick, jolt: 1, tune: "ending"}, {at: tocks, effect: sound.Tock},
		{at: ticks + 2*beatUpdates, effect: sound.Tick}, {at: tocks + 2*beatUpdates, effect: sound.Tock},
	}}
}

func dayBreaks() shot {
	const end = 140
	draw := func(c canvas.Canvas, t int) {
		going := tower.MendedUpTo(tower.StoryLevels)
		going.Going = true
		tower.Draw(c, going, t)
		spread := during(t, 10, 100)
		cutscene.Unveil(c, tower.Dial, tower.DialRadius+spread.ease().of(200), art.Shared().Colour("air"), 88-spread.of(30))
	}
	return shot{length: end, draw: draw}
}

func heroRests() shot {
	const turns, smiles, end = 104, 140, 230
	draw := func(c canvas.Canvas, t int) {
		drift := during(t, 0, end-30).ease()
		cutscene.Dawn{Percent: 72 + during(t, 0, smiles).easeOut().of(28), Sun: image.Pt(236-drift.of(4), 112)}.Draw(c, t)
		cutscene.Birds(c, image.Pt(150+t*2/3, 62-t/8), t)

		hero := cutscene.Toy{Pose: cutscene.Sitting.Looking(-4, image.Pt(6, -1)), At: image.Pt(-8, 0), Size: cutscene.Large, Key: t * keySpeed / 2, Lift: 100}
		for i := range hero.Feet { // They dangle over the edge.
			hero.Feet[i] = image.Pt(14-5*i+art.Wave(t+i*beatUpdates, 2*beatUpdates, 3), 9)
		}
		hero.Toes, hero.Droop = 0, art.Wave(t, 2*beatUpdates, art.Turn/30)
		hero.Pose = hero.Towards(hero.Looking(0, image.Pt(1, 0)), during(t, turns, turns+16).ease().percent())
		hero.Pose = hero.Towards(hero.Looking(-8, image.Pt(1, 0)), during(t, smiles, smiles+14).spring().percent())
		hero.Eyes = [...]cutscene.Eyes{cutscene.Open, cutscene.Shut, cutscene.Open, cutscene.Shut, cutscene.Glad}[passed(t, 60, 66, smiles-4, smiles)]

		c = cutscene.Moved(c, drift.between(image.Pt(150, 126), image.Pt(132, 122)))
		warm := cutscene.Tinted(c, art.Shared().Colour("glow"), 10)
		cutscene.Parapet(warm)
		hero.Draw(warm, t)
	}
	return shot{length: end, draw: draw}
}
