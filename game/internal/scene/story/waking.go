package story

import (
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/cutscene"
	"example.com/oncemore/internal/shell/canvas"
)

// This file is how the hero wakes, which is the same in the first scene and in the last.

// keySpeed is the angle by which a toy's key turns in an update, once it is going.
const keySpeed = art.Turn / 96

// waking returns the hero so many updates after their eyes have lit. Until then, they only twitch.
func waking(since int, twitch phase) cutscene.Toy {
	hero := cutscene.Toy{Lift: during(since, 6, 40).ease().percent()}
	hero.Pose = cutscene.Slumped.Towards(cutscene.Sitting, twitch.of(22)+during(since, 6, 22).spring().percent())
	blinks := [...]cutscene.Eyes{cutscene.Dark, cutscene.Shut, cutscene.Sleepy, cutscene.Wide, cutscene.Open, cutscene.Shut, cutscene.Open}
	hero.Eyes = blinks[passed(since, -6, 0, 8, 20, 27, 31)]
	return hero
}

// drawWakingLight draws the light that goes out from the hero's eyes.
func drawWakingLight(c canvas.Canvas, hero cutscene.Toy, since int) {
	if p := during(since, 8, 34); since >= 8 {
		cutscene.Ripple(c, hero.Face(), (7+p.easeOut().of(14))*int(hero.Size), 2, canvas.Mint, (whole - p).of(70))
	}
}
