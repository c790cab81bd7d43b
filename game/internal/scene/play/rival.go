package play

import (
	"image/color"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// splitTicks is how long a lead or a lag shows after a checkpoint.
const splitTicks = 2 * world.TicksPerSecond

// Rival is a run that a visit is measured against. The zero Rival is none.
type Rival struct {
	time  profile.Record // Set if the run is a win from the spawn.
	ghost run            // It has no trace if its route is a secret.
	lives []*trace.Life  // The ghost's earlier attempts.
	won   bool           // Whether the ghost wins.
	medal catalog.Medal  // The medal whose time this run sets, if any.

	heading, remark string // Shown before the start. Most runs need no remark.
}

// TimeToBeat returns a rival who is only a time: that of a win which plays back exactly.
// That is all that can be known of it, and not whether a person played it.
func TimeToBeat(win *world.Replay) Rival {
	r := Rival{time: profile.Record{Ticks: world.Time(win), Slowed: slices.Contains(win.Marks, recording.Slowed)}}
	r.heading = "Time to beat: " + plain.Time(r.time.Ticks)
	if marks := scene.MarksOnTime(win); len(marks) > 0 {
		r.remark = "this run was " + strings.Join(marks, " and ")
	}
	return r
}

// GhostOf returns a rival who runs beside the player.
func GhostOf(loaded *trace.LoadedReplay) Rival {
	r, start := Rival{heading: "Race the ghost"}, loaded.Replay.Setup.Start
	switch {
	case start != nil:
		r.remark = "it joins you at its checkpoint"
	case !loaded.Result.Exact():
		r.remark = "its run does not play back as it was recorded"
	case loaded.Fate != world.Won:
		r.remark = "it does not reach the bell: get further"
	default:
		r = TimeToBeat(loaded.Replay)
	}
	r.ghost, r.lives, r.won = newRun(loaded.Trace, start), trace.LivesOf(loaded.Replay), loaded.Fate == world.Won
	return r
}

// GhostFor is GhostOf, for the run that sets a medal's time.
func GhostFor(m catalog.Medal, loaded *trace.LoadedReplay) Rival {
	r := GhostOf(loaded)
	r.medal, r.heading, r.remark = m, "Race for "+m.String()+": "+r.time.String(), "against a scripted run"
	return r
}

func (r Rival) exists() bool { return r.heading != "" }

// awaitsReply reports whether there may be somebody behind the run, to send one back to.
func (r Rival) awaitsReply() bool { return r.exists() && r.medal == catalog.NoMedal }

// clockOf returns the ghost's tick, at one of the player's. It is false while the ghost is not running beside them.
func (r Rival) clockOf(player run, tick int) (own int, running bool) {
	if r.ghost.Trace == nil {
		return 0, false
	}
	ahead, met := r.ghost.aheadOf(player)
	return tick + ahead, met
}

func (r Rival) ghostAt(player run, tick int) (ghosts []render.Ghost) {
	if player.selves < len(r.lives) { // The race goes life by life: the first attempt against the first, and so on.
		return append(ghosts, scene.GhostAt(r.lives[player.selves].Until(tick), tick, scene.RivalGhost))
	}
	if own, running := r.clockOf(player, tick); running && (own <= r.ghost.Track.Last() || r.ghost.Track.Died) {
		ghosts = append(ghosts, scene.GhostAt(r.ghost.Track, own, scene.RivalGhost))
	}
	return ghosts
}

// drawSplit shows the lead or the lag at a checkpoint that the player has just raised.
func (r Rival) drawSplit(c canvas.Canvas, player run) {
	if len(player.Splits) == 0 {
		return
	}
	last := player.Splits[len(player.Splits)-1]
	own, running := r.clockOf(player, last.Tick)
	if !running || player.Track.Last() > last.Tick+splitTicks || last.Flag == r.ghost.from {
		return
	}
	words, colour := "Further than the ghost", canvas.Mint
	if theirs, came := r.ghost.reached(last.Flag); came {
		words, colour = lead(own, theirs)
	} else if r.won {
		words, colour = "The ghost skips this flag", canvas.Mist
	}
	plate := layout.Centred(20, ui.Text.Width(words)+12, 15)
	ui.Plate(c, plate, colour)
	ui.Text.Centre(c, words, layout.Centre, ui.TextIn(plate), colour)
}

// lead compares the ticks at which the player and the ghost came to a checkpoint.
func lead(own, theirs int) (words string, colour color.NRGBA) {
	switch {
	case own < theirs:
		return plain.Gap(own, theirs) + " ahead", canvas.Mint
	case own > theirs:
		return plain.Gap(own, theirs) + " behind", canvas.Sky
	default:
		return "Neck and neck", canvas.Brass
	}
}

func (r Rival) drawIntroduction(c canvas.Canvas) {
	const top, headingHeight, remarkHeight = 26, 17, 9
	plate := layout.Centred(top, max(ui.Text.Width(r.heading), ui.Small.Width(r.remark))+14, headingHeight)
	if r.remark != "" {
		plate.Max.Y += remarkHeight
	}
	ui.Plate(c, plate, canvas.Brass)
	ui.Text.Centre(c, r.heading, layout.Centre, plate.Min.Y+5, canvas.Brass)
	ui.Small.Centre(c, r.remark, layout.Centre, plate.Min.Y+16, canvas.Mist)
}
