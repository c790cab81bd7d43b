package scene

import (
	"image"
	"regexp"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

const (
	signWidth  = 232 // of a line, at most
	signMargin = 5   // from its text to the edge of the view
)

var signPart = regexp.MustCompile(`\{[a-z]+\}| |[^{ ]+|\{`)

// Sign is a level's sign, laid out with the player's own controls in it.
type Sign struct {
	lines []ui.Line
	// Area is where its text goes.
	Area image.Rectangle
}

// NewSign centres the text's first line on a point.
func NewSign(text string, at image.Point, in *controls.Controls) Sign {
	s := Sign{lines: []ui.Line{{Font: ui.Text}}}
	for _, part := range signPart.FindAllString(plain.Text(text), -1) {
		var caps []ui.Cap
		for _, action := range level.SignActions(part) {
			caps = append(caps, in.Cap(action))
		}
		switch {
		case caps != nil:
			s.add(ui.Phrase{Caps: caps})
		case part == " ":
			s.add(ui.Phrase{Words: part})
		default:
			for _, piece := range ui.Text.Wrap(part, signWidth, level.MaxText) {
				s.add(ui.Phrase{Words: piece})
			}
		}
	}
	width := 0
	for _, line := range s.lines {
		width = max(width, line.Width())
	}
	s.Area = image.Rect(0, 0, width, len(s.lines)*ui.Text.Leading).Add(image.Pt(at.X-width/2, at.Y))
	return s
}

// add puts a word or some caps on the last line, or else on a new one.
func (s *Sign) add(p ui.Phrase) {
	line := &s.lines[len(s.lines)-1]
	last := len(line.Phrases) - 1
	switch {
	case p.Words != " " && last >= 0 && line.Width()+1+(ui.Line{Phrases: []ui.Phrase{p}, Font: ui.Text}).Width() > signWidth:
		line.Phrases[last].Words = strings.TrimRight(line.Phrases[last].Words, " ")
		s.lines = append(s.lines, ui.Line{Phrases: []ui.Phrase{p}, Font: ui.Text})
	case p.Caps == nil && last >= 0:
		line.Phrases[last].Words += p.Words
	default:
		line.Phrases = append(line.Phrases, p)
	}
}

// KeepIn moves the sign into room, as far as it can.
func (s *Sign) KeepIn(room image.Rectangle) {
	room = room.Inset(signMargin)
	s.Area = s.Area.Add(image.Pt(min(0, room.Max.X-s.Area.Max.X), min(0, room.Max.Y-s.Area.Max.Y)))
	s.Area = s.Area.Add(image.Pt(max(0, room.Min.X-s.Area.Min.X), max(0, room.Min.Y-s.Area.Min.Y)))
}

// Draw draws the sign.
func (s *Sign) Draw(c canvas.Canvas) {
	ui.Shade(c, s.Area)
	for i, line := range s.lines {
		line.Draw(c, s.Area.Min.X+(s.Area.Dx()-line.Width())/2, s.Area.Min.Y+i*ui.Text.Leading, canvas.Paper)
	}
}

// DrawSigns shows a level's signs. None is cut off by the level's edge or by the bars that the
// viewport has been told of, and one of several lines stays in view for as long as its cell does.
func (v *Viewport) DrawSigns(c canvas.Canvas, l *level.Level, in *controls.Controls) {
	view, camera := layout.Bounds(), v.Camera()
	columns, rows := l.Size()
	whole := image.Rect(0, 0, int(columns)*level.CellSize, int(rows)*level.CellSize).Sub(camera).Union(view)
	var signs []Sign
	for _, sign := range l.Signs {
		at := image.Pt(int(sign.X), int(sign.Y)).Mul(level.CellSize).Add(image.Pt(level.CellSize/2, 0)).Sub(camera)
		if !at.In(view.Inset(-layout.Width)) {
			continue
		}
		s := NewSign(sign.Text, at, in)
		s.KeepIn(whole)
		if len(s.lines) > 1 { // It leaves the view as fast as its cell does.
			outside := at.Sub(image.Pt(max(0, min(at.X, view.Max.X)), max(0, min(at.Y, view.Max.Y))))
			s.KeepIn(view.Add(outside))
		}
		if s.Area.Inset(-signMargin).Overlaps(view) {
			signs = append(signs, s)
		}
	}
	slices.SortStableFunc(signs, func(a, b Sign) int { return a.Area.Min.Y - b.Area.Min.Y })
	room := v.Uncovered()
	if room.Min.Y > view.Min.Y {
		pushSigns(signs, image.Rect(view.Min.X, -layout.Height, view.Max.X, room.Min.Y), 1)
	}
	slices.Reverse(signs)
	if room.Max.Y < view.Max.Y {
		pushSigns(signs, image.Rect(view.Min.X, room.Max.Y, view.Max.X, 2*layout.Height), -1)
	}
	for _, s := range signs {
		s.Draw(c)
	}
}

// pushSigns moves signs out from under a bar: down if way is 1, and up if it is -1. The nearest to the
// bar comes first. A sign that moves pushes the others in turn, so that they stay apart and in order.
func pushSigns(signs []Sign, bar image.Rectangle, way int) {
	obstacles := []image.Rectangle{bar}
	for i := range signs {
		padded, push := signs[i].Area.Inset(-signMargin), 0
		for _, o := range obstacles {
			switch {
			case padded.Max.X <= o.Min.X || padded.Min.X >= o.Max.X:
			case way > 0:
				push = max(push, o.Max.Y-padded.Min.Y)
			default:
				push = min(push, o.Min.Y-padded.Max.Y)
			}
		}
		if push != 0 {
			signs[i].Area = signs[i].Area.Add(image.Pt(0, push))
			obstacles = append(obstacles, signs[i].Area)
		}
	}
}
