package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/internal/shell/canvas"
)

// backdropTicks is how long a backdrop's camera takes to move one pixel.
const backdropTicks = 3

// Backdrop covers the view with an area's sky, drifting slowly.
func Backdrop(c canvas.Canvas, area level.Area, tick int) {
	scenery.DrawSky(c, area, image.Pt(tick/backdropTicks, 0), tick)
}

// Logo returns the game's title, anchored at its centre.
func Logo() *canvas.Sprite { return art.Shared().Sprite("logo") }

// Icon is a small picture for menus.
type Icon uint8

// The icons.
const (
	IconCog Icon = iota
	IconCogEmpty
	IconSkull
	IconClock
	IconBell
	IconFlag
	IconLock
	IconBronze
	IconSilver
	IconGold
	IconNoMedal
	IconGhost
	IconSelf      // an earlier self that is kept
	IconSelfEmpty // a free place for one
	IconHurry
)

var iconNames = [...]string{
	IconCog: "icon.cog", IconCogEmpty: "icon.cog-empty", IconSkull: "icon.skull",
	IconClock: "icon.clock", IconBell: "icon.bell", IconFlag: "icon.flag", IconLock: "icon.lock",
	IconBronze: "icon.bronze", IconSilver: "icon.silver", IconGold: "icon.gold",
	IconNoMedal: "icon.no-medal", IconGhost: "icon.ghost",
	IconSelf: "icon.self", IconSelfEmpty: "icon.self-empty", IconHurry: "icon.hurry",
}

// Sprite returns the icon, which is 9 pixels square and anchored at its top left.
func (i Icon) Sprite() *canvas.Sprite { return art.Shared().Sprite(iconNames[i]) }

// ButtonIcon returns an icon of the editor, by its name in assets/art/icons.txt. It has the size and anchor of an
// Icon.
func ButtonIcon(name string) *canvas.Sprite { return art.Shared().Sprite("icon." + name) }

// CogIcon returns a cog, or its empty place.
func CogIcon(taken bool) Icon {
	if taken {
		return IconCog
	}
	return IconCogEmpty
}
