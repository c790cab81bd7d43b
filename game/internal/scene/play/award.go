package play

import (
	"image"
	"strings"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

const (
	awardDelay = 14 // updates, for the bell's first stroke
	medalPitch = 10
	// The medal hangs this far down the picture, and its name is under it.
	awardY, awardNameY = 56, 82
)

// award is the show that a win puts on if it has earned a better medal. It holds up no input.
type award struct {
	had, has catalog.Medal
	updates  int
}

func (a *award) exists() bool { return a.has > a.had }

func (a *award) age() int { return a.updates - awardDelay }

func (a *award) isOnShow() bool { return a.exists() && a.age() < render.MedalIsHome }

// update reports whether the medal has just landed.
func (a *award) update() (landed bool) {
	a.updates++
	return a.exists() && a.age() == render.MedalLands
}

// drawShade dims the level behind the medal.
func (a *award) drawShade(c canvas.Canvas) {
	const darkest, perUpdate = 0x90, 8
	if a.isOnShow() && a.age() > 0 {
		ui.Dim(c, uint8(min(darkest, perUpdate*a.age(), perUpdate*(render.MedalIsHome-a.age()))))
	}
}

// draw shows the row of the player's medals with the time for the next, and the new one on its way there.
func (a *award) draw(c canvas.Canvas, standing profile.Standing, row image.Point) {
	inRow := a.has
	if a.isOnShow() {
		inRow = a.had
	}
	place := func(m catalog.Medal) image.Point { return row.Add(image.Pt(int(m-catalog.Bronze)*medalPitch, -1)) }
	for _, m := range catalog.Medals() {
		c.Draw(scene.MedalIcon(m, inRow), place(m))
	}
	if next := a.has.Next(); next > a.has {
		ui.Small.Draw(c, next.String()+" at "+plain.Time(standing.Ladder().Ticks(next)), place(catalog.Gold+1).X+2, row.Y+1, canvas.Mist)
	}
	if !a.isOnShow() {
		return
	}
	metal := render.Metal(a.has - catalog.Bronze)
	render.DrawMedal(c, metal, a.age(), image.Pt(layout.Centre, awardY), place(a.has).Add(image.Pt(medalPitch/2, medalPitch/2)))
	if render.MedalLands <= a.age() && a.age() < render.MedalLeaves {
		name := a.has.String()
		ui.Heading.Title(c, strings.ToUpper(name[:1])+name[1:]+"!", awardNameY, metal.Colour())
	}
}
