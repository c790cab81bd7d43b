package kit

import (
	"image"
	"image/color"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// Sizes, in dots.
const (
	namedLane    = 7 // from one to the next
	widestName   = 60
	timelineTop  = 3
	timelineFoot = 4
)

var laneColours = []color.NRGBA{canvas.Brass, canvas.Mint, canvas.Sky, canvas.Coral, canvas.Mist}

// lanes is the timeline, with a lane for each of the game's actions.
type lanes struct {
	madeFor image.Rectangle // the safe part of the layer
	height  int
	list    []lane
}

type lane struct {
	viewer.Lane
	name string // or "" if there is no room for it
}

// actionLanes has one for each button, two for each axis, and one for each pointer.
func actionLanes(actions input.Actions) (all []lane) {
	add := func(name string, held func(input.Frame) bool) {
		all = append(all, lane{viewer.Lane{Held: held}, name})
	}
	for i, name := range actions.Buttons {
		add(name, func(f input.Frame) bool { return f.Held(input.Button(i)) })
	}
	for i, name := range actions.Axes {
		add(name+" -", func(f input.Frame) bool { return f.Axis(input.Axis(i)) < 0 })
		add(name+" +", func(f input.Frame) bool { return f.Axis(input.Axis(i)) > 0 })
	}
	for i, name := range actions.Pointers {
		add(name, func(f input.Frame) bool { return f.Down(input.Pointer(i)) })
	}
	return all
}

// fitLanes makes the timeline for a window. It takes at most a quarter of the height:
// first the actions that were never used go, and then the names.
func (v *replayScreen[S, W]) fitLanes(safe image.Rectangle) {
	if v.lanes.list != nil && v.lanes.madeFor == safe {
		return
	}
	frames, room := v.Opened.Replay.Frames[:v.Len()], safe.Dy()/4
	list := actionLanes(v.app.Game.Actions)
	if len(list)*namedLane > room {
		list = slices.DeleteFunc(list, func(l lane) bool { return !slices.ContainsFunc(frames, l.Held) })
	}
	if len(list) == 0 {
		list = []lane{{Lane: viewer.Lane{Held: func(input.Frame) bool { return false }}}}
	}
	step, names := max(1, min(namedLane, room/len(list))), 0
	var drawn []viewer.Lane
	for i := range list {
		l := &list[i]
		l.Y, l.Height, l.Colour = viewer.MarkHeight+1+i*step, max(1, step-2), laneColours[i%len(laneColours)]
		l.name = ui.Small.Fit(l.name, widestName)
		if step < namedLane {
			l.name = ""
		}
		names, drawn = max(names, ui.Small.Width(l.name)), append(drawn, l.Lane)
	}
	area := image.Rect(safe.Min.X+2*margin+names, timelineTop, safe.Max.X-2*margin, timelineTop+viewer.MarkHeight+len(list)*step)
	timeline := viewer.NewTimeline(area, frames, drawn)
	markPresses(timeline, frames, drawn)
	v.SetTimeline(timeline)
	v.lanes = lanes{safe, area.Max.Y + timelineFoot, list}
}

// markPresses marks each tick on which a lane lights up, since the kit knows no more of what matters in a game.
func markPresses(t *viewer.Timeline, frames []input.Frame, lanes []viewer.Lane) {
	var before input.Frame
	for i, f := range frames {
		if f == before {
			continue
		}
		if lit := slices.IndexFunc(lanes, func(l viewer.Lane) bool { return l.Held(f) && !l.Held(before) }); lit >= 0 {
			t.Fill(t.Mark(i+1), 1, 1, viewer.MarkHeight-1, lanes[lit].Colour)
		}
		before = f
	}
}

func (v *replayScreen[S, W]) drawLanes(c canvas.Canvas) {
	place := v.places.timeline
	v.DrawTimeline(c, place.Min.Y)
	now := viewer.FrameAt(v.Opened.Replay.Frames, v.Tick())
	for _, l := range v.lanes.list {
		ink := canvas.Haze
		if l.Held(now) {
			ink = l.Colour
		}
		ui.Small.Draw(c, l.name, place.Min.X+margin, place.Min.Y+timelineTop+l.Y, ink)
	}
}
