package story

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/cutscene"
	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// NewLastScene returns the scene after the hard levels: the hero runs down, and their earlier selves wind them up.
// It may come before the ending, so the tower is never in view.
func NewLastScene(totals profile.Totals, in *controls.Controls, settings *profile.Settings, done scene.Change) scene.Scene {
	p := &projector{name: "the last scene", shots: lastScene(crowdFor(totals.Deaths)), in: in, settings: settings, done: done}
	return p.loaded()
}

func lastScene(crowd int) []shot {
	return []shot{heroRunsDown(), selvesCome(crowd), onceMore(), together(crowd)}
}

// crowdFor returns how many selves look on. It grows as the square root of the deaths, so that it still grows after hundreds.
func crowdFor(deaths int) (count int) {
	for count < cutscene.Seats && (count+1)*(count+1) <= deaths {
		count++
	}
	return count
}

// nightfall is how dark it is while the hero is run down, in percent.
const nightfall = 78

func drawEvening(c canvas.Canvas, travel image.Point, dark phase, t int) {
	scenery.DrawSky(c, level.Garden, travel.Add(image.Pt(noTower, 0)), t)
	cutscene.Veil(c, canvas.Ink, dark.of(nightfall))
}

func heroRunsDown() shot {
	const falters = 40
	const drops = falters + runDownUpdates
	const sleeps, end = drops + 46, drops + 84
	const stride = 58 // pixels in two steps
	draw := func(c canvas.Canvas, t int) {
		slowing := during(t, falters, drops-14)
		run := (min(t, falters)-falters)*4 + slowing.easeOut().of(120) - 120 // pixels from where the hero stops
		dark := during(t, drops-20, sleeps+14).ease()
		camera := max(-100, run*3/4)
		drawEvening(c, image.Pt(camera, 0), dark, t)

		hero := cutscene.Toy{Size: cutscene.Large, At: image.Pt(run, 0), Lift: 100 - during(t, falters+20, sleeps).ease().percent()}
		hero.Key = min(t, falters)*art.Turn/10 + during(t, falters, drops).easeOut().of(7*art.Turn/2)
		hero.Pose = cutscene.Striding(run*art.Turn/stride, 130-slowing.of(130))
		hero.Pose = hero.Towards(cutscene.Standing.Looking(-10, image.Pt(-2, 1)), during(t, drops-26, drops-12).ease().percent())
		hero.Pose = hero.Towards(cutscene.Sitting, during(t, drops-7, drops).easeIn().percent())
		hero.Pose = hero.Towards(cutscene.Slumped, jerk(t, drops).of(35)+during(t, drops+18, sleeps).easeIn().percent())
		hero.Eyes = [...]cutscene.Eyes{cutscene.Keen, cutscene.Open, cutscene.Wide, cutscene.Sleepy, cutscene.Shut, cutscene.Dark}[passed(t, falters+12, drops-24, drops+6, sleeps-10, sleeps+8)]

		c = cutscene.Moved(c, image.Pt(166-camera, 146))
		dim := cutscene.Tinted(c, canvas.Ink, dark.of(50))
		cutscene.Lawn(dim, t)
		hero.Draw(dim, t)
		cutscene.Blades(dim)
		for at := 0; at < falters+20; at += 9 { // The overwound key throws sparks.
			cutscene.Burst(c, image.Pt(hero.Bow().X-3*(t-at), hero.Bow().Y), canvas.Brass, 20, t-at)
		}
		cutscene.Dust(dim, image.Pt(-14, 0), t-drops)
	}
	return shot{length: end, draw: draw, cues: append(cuesAt(sound.Wind, 4, 10, 16, 22, 28, 34),
		cue{at: falters, effect: sound.RunDown}, cue{at: drops, effect: sound.Effect(world.Landed), jolt: 2},
	)}
}

// The selves that wind stand in a line behind the hero, each with their hands on the key in front.
const (
	winders  = 4
	lineStep = 48 // pixels
)

// lineGround is where the hero sits in the wide shots.
var lineGround = image.Pt(256, 150)

func winder(i int) cutscene.Toy {
	return cutscene.Toy{Pose: cutscene.Reaching, At: image.Pt(-(i+1)*lineStep, 0), Size: cutscene.Medium, Self: true, Eyes: cutscene.Open}
}

func selvesCome(crowd int) shot {
	const strains, end = 82, 272
	arrivals, walks := [winders]int{70, 154, 172, 188}, [winders]int{90, 44, 36, 26}
	clicks := []int{218, 240, 260}
	draw := func(c canvas.Canvas, t int) {
		ground := lineGround.Sub(image.Pt((whole - during(t, 20, arrivals[2]).ease()).of(70), 0))
		dark := whole - during(t, arrivals[0], end).ease()/3
		drawEvening(c, image.Pt(-ground.X, 0), dark, t)
		terraces := cutscene.Moved(c, image.Pt((ground.X-lineGround.X)/3, 0))
		cutscene.Terraces(terraces, dark.of(nightfall), func(c canvas.Canvas, seat int, self cutscene.Toy) {
			if comes := strains + 24 + seat*(clicks[0]-strains-40)/max(1, crowd); seat < crowd && t >= comes {
				self.At.Y += (whole - during(t, comes, comes+14).spring()).of(36)
				self.DrawStill(c)
			}
		})

		c = cutscene.Moved(c, ground)
		dim := cutscene.Tinted(c, canvas.Ink, dark.of(50))
		cutscene.Lawn(dim, t)
		hero := waking(-whole, jerk(t, clicks...))
		hero.Size, hero.Key = cutscene.Medium, wound(t, clicks...)
		hero.Draw(dim, t)
		hero.DrawKey(cutscene.Tinted(c, canvas.Ink, 50-during(t, arrivals[0]-20, arrivals[0]).of(50)))
		for i, arrives := range arrivals {
			self, walk := winder(i), during(t, arrives-walks[i], arrives)
			left := (whole - (walk+walk.easeOut())/2).of(lineGround.X + winder(i).At.X + 26) // From just out of view.
			self.At.X -= left
			self.Key = min(t, arrives)*keySpeed - arrives*keySpeed + wound(t, clicks...)
			self.Pose = cutscene.Striding(-left*art.Turn/44, 40).Towards(self.Pose, during(t, arrives-4, arrives+8).ease().percent())
			effort := during(t, clicks[0]-20, clicks[0]-8).ease() - jerk(t, clicks...)
			if i == 0 { // The first tries alone, and then looks round for help.
				effort += during(t, strains, strains+26).arc()
				self.Pose = self.Towards(self.Looking(0, image.Pt(-4, 0)), (during(t, strains+28, strains+36) - during(t, arrivals[1], arrivals[1]+8)).percent())
			}
			self.Pose = self.Towards(cutscene.Heaving, effort.percent())
			if effort > whole/4 || t >= clicks[0] {
				self.Eyes = cutscene.Straining
			}
			cutscene.Glow(c, self.Face(), 44, canvas.Brass, 22)
			self.Draw(c, t)
		}
		cutscene.Blades(dim)
		for _, at := range clicks {
			cutscene.Burst(c, hero.Bow(), canvas.Paper, 26, t-at)
		}
	}
	return shot{length: end, draw: draw, cues: append(cuesAt(sound.Effect(world.SelfLanded), arrivals[:]...), cuesAt(sound.Wind, clicks...)...)}
}

func onceMore() shot {
	const click, wakes, turns, smiles, end = 18, 58, 96, 122, 160
	draw := func(c canvas.Canvas, t int) {
		dark := 2 * (whole - during(t, wakes-4, wakes+18).ease()) / 3
		ground := during(t, 0, end).ease().between(image.Pt(206, 162), image.Pt(222, 166))
		drawEvening(c, image.Pt(-ground.X, 0), dark, t)

		hero := waking(t-wakes, jerk(t, click))
		hero.Size, hero.Key = cutscene.Huge, wound(t, click)+max(0, t-wakes)*keySpeed
		hero.Pose = hero.Towards(cutscene.Sitting.Looking(7, image.Pt(-4, -1)), during(t, turns, turns+14).ease().percent())
		self := winder(0)
		self.Size, self.At = cutscene.Huge, self.At.Mul(int(cutscene.Huge)).Div(int(cutscene.Medium))
		self.Pose = self.Towards(cutscene.Heaving, (during(t, -6, click-6).ease() - during(t, click-4, click+4)).percent())
		self.Pose = self.Towards(cutscene.Standing.Looking(7, image.Pt(4, 1)), during(t, click+14, wakes).ease().percent())
		self.Eyes = [...]cutscene.Eyes{cutscene.Straining, cutscene.Open, cutscene.Wide, cutscene.Glad}[passed(t, click+6, wakes+10, smiles+8)]
		if t >= smiles {
			hero.Eyes = cutscene.Glad
		}

		c = cutscene.Moved(c, ground)
		dim := cutscene.Tinted(c, canvas.Ink, dark.of(60))
		cutscene.Lawn(dim, t)
		hero.Draw(dim, t)
		hero.DrawKey(c)
		self.Draw(c, t)
		cutscene.Blades(dim)
		cutscene.Burst(c, hero.Bow(), canvas.Paper, 50, t-click)
		drawWakingLight(c, hero, t-wakes)
	}
	return shot{length: end, draw: draw, cues: []cue{
		{at: click, effect: sound.Wind, jolt: 2}, {at: wakes, effect: chime, tune: scene.MenuTune},
	}}
}

func together(crowd int) shot {
	const rises, risen, end = 44, 124, 210
	const hopUpdates = 30
	hop := func(t, who, height int) int {
		return during(art.Mod(t+who*11, hopUpdates), 0, hopUpdates*2/3).arc().of(height)
	}
	draw := func(c canvas.Canvas, t int) {
		rise := during(t, rises, risen).ease()
		drawEvening(c, image.Pt(0, rise.of(120)), 0, t)
		c.Draw(render.Logo(), image.Pt(160, 36-(whole-rise).of(80)))
		cutscene.Terraces(cutscene.Moved(c, image.Pt(0, rise.of(62))), 20, func(c canvas.Canvas, seat int, self cutscene.Toy) {
			if seat < crowd {
				self.Eyes, self.Hands = cutscene.Glad, cutscene.Cheering.Hands
				self.At.Y -= hop(t, seat, 4)
				self.DrawStill(c)
			}
		})

		c = cutscene.Moved(c, image.Pt(160, lineGround.Y+rise.of(20)))
		cutscene.Lawn(c, t)
		for i, x := range [winders + 1]int{-130, 132, -76, 70, 0} {
			toy := cutscene.Toy{Size: cutscene.Medium, Self: i < winders, Eyes: cutscene.Glad, Key: (t + 9*i) * keySpeed, Lift: 100}
			if !toy.Self {
				toy.Size = cutscene.Large
			}
			up := hop(t, i, 6)
			toy.At, toy.Pose = image.Pt(x, -up), cutscene.Standing.Towards(cutscene.Cheering, 40+up*9)
			if x > 0 {
				toy.Gaze.X = -toy.Gaze.X
			}
			toy.Draw(c, t)
		}
		cutscene.Blades(c)
	}
	return shot{length: end, draw: draw}
}
