package triage

import (
	"crypto/sha256"
	"image"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// Levels describes a game's levels to triage. Every field is optional.
type Levels[S any, W replay.World[W]] struct {
	Describe func(S) Level
	// Start names where an attempt begins. It is "" for the usual place.
	Start func(S) string
	// Earlier returns the input of the attempts that play again beside this one, as its earlier selves.
	Earlier func(S) [][]input.Frame
	// Place names where a world's death was, as today's rules would. Older rules may have stored another place.
	Place func(W) string
	// Flag names the checkpoint that the last step has raised, as Start would, or returns "".
	Flag func(W) string
	// Locate returns the middle of the player, in pixels. It needs CellSize.
	Locate   func(W) image.Point
	CellSize int
	// Draw returns the picture of a whole level, and DrawPart that of an area of a world with the player in it.
	// Both need Locate, and are called concurrently.
	Draw     func(S) (image.Image, error)
	DrawPart func(w W, area image.Rectangle) image.Image
	// Coach looks for a way past the death at the end of a replay. Each death of a group has its own seed, so that deaths
	// which are alike do not share one search's luck. It is called concurrently, and must call beat often enough not to pass for a hang.
	Coach func(opened *replay.Opened[S, W], seed uint64, beat func()) Lesson
}

// Level names the level of a setup.
type Level struct {
	Name    string
	Shipped string // The level's name in the game's catalog, if it came with the game.
	// Digest tells two versions of one level apart.
	Digest [sha256.Size]byte
}

// Of describes the level of a setup.
func (l Levels[S, W]) Of(setup S) Level {
	if l.Describe == nil {
		return Level{}
	}
	return l.Describe(setup)
}

// StartOf names where an attempt begins. It is "" for the usual place.
func (l Levels[S, W]) StartOf(setup S) string {
	if l.Start == nil {
		return ""
	}
	return l.Start(setup)
}

// EarlierOf returns the input of an attempt's earlier selves.
func (l Levels[S, W]) EarlierOf(setup S) [][]input.Frame {
	if l.Earlier == nil {
		return nil
	}
	return l.Earlier(setup)
}

// Verdict says whose fault a death is. It is "" where there is no coach, or no death.
type Verdict string

// The verdicts.
const (
	Unjudged  Verdict = "not judged"
	Missed    Verdict = "missed"    // There is a way past that a person can time.
	TooTight  Verdict = "too tight" // A person can hardly time the way past, or none was found.
	Unsure    Verdict = "unsure"
	OnPurpose Verdict = "on purpose" // The death leaves an earlier self where the level needs one.
)

// The most and the least blame of one death. The least is enough to call a spot fair.
const (
	TightBlame = 2
	ClearBlame = -4
)

// Lesson is what a coach makes of one death.
type Lesson struct {
	Verdict Verdict
	// Blame weighs the death as evidence against the level, from TightBlame down to ClearBlame. One
	// fair way does not clear a spot, since most hazards have a trick that few players know.
	Blame  int
	Advice string // It is "" if no way past was found.
	// Move is the tightest move of the way past, and Window the ticks on which it works. Move is "" if none is tight enough to name.
	Move   string
	Window int
	// Path is where the player is on each tick of the way past, in pixels.
	Path []image.Point
	// Cost is the work done, in steps of an empty level.
	Cost int
}
