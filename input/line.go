package input

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Line is a frame held for some ticks. Its text is the tick count and then
// what is held, as in "12 x=-0.5 jump". A pointer has its position,
// and a ! while it is down: "3 hand=120,45!".
type Line struct {
	Ticks int
	Frame Frame
}

// These limits bound the time that it takes to refuse bad input.
const (
	maxLine        = 4096 // bytes
	maxScriptLines = 3_000_000
)

// Lines merges each run of equal frames into one line.
func Lines(frames []Frame) []Line {
	var lines []Line
	for i, f := range frames {
		if i == 0 || f != frames[i-1] {
			lines = append(lines, Line{Frame: f})
		}
		lines[len(lines)-1].Ticks++
	}
	return lines
}

// Frames expands lines to one frame for each tick.
func Frames(lines []Line) []Frame {
	ticks := 0
	for _, l := range lines {
		ticks += l.Ticks
	}
	frames := make([]Frame, 0, ticks)
	for _, l := range lines {
		for range l.Ticks {
			frames = append(frames, l.Frame)
		}
	}
	return frames
}

// FormatLine returns the text of l.
func (a Actions) FormatLine(l Line) string {
	text := strconv.AppendInt(make([]byte, 0, 32), int64(l.Ticks), 10)
	for i, name := range a.Axes {
		if v := l.Frame.Axis(Axis(i)); v != 0 {
			text = append(append(text, ' '), name...)
			text = appendHundredths(append(text, '='), v)
		}
	}
	for i, name := range a.Pointers {
		if l.Frame.pointer(Pointer(i)) != 0 {
			text = append(append(text, ' '), name...)
			text = appendPointer(append(text, '='), l.Frame, Pointer(i))
		}
	}
	for i, name := range a.Buttons {
		if l.Frame.Held(Button(i)) {
			text = append(append(text, ' '), name...)
		}
	}
	return string(text)
}

// ParseLine reads the text of one line, in any letter case.
func (a Actions) ParseLine(text string) (Line, error) {
	if len(text) > maxLine {
		return Line{}, fmt.Errorf("the line is longer than the limit of %d bytes", maxLine)
	}
	var l Line
	var set assigned
	for word := range strings.FieldsSeq(text) {
		if l.Ticks == 0 {
			ticks, err := strconv.ParseInt(word, 10, 32)
			if errors.Is(err, strconv.ErrRange) && ticks > 0 {
				return Line{}, fmt.Errorf("%.20s ticks is past the limit", word)
			}
			if err != nil || ticks < 1 {
				return Line{}, fmt.Errorf("a line starts with a tick count of 1 or more, not %.20q", word)
			}
			l.Ticks = int(ticks)
			continue
		}
		var err error
		l.Frame, err = a.parseWord(l.Frame, word, &set)
		if err != nil {
			return Line{}, err
		}
	}
	if l.Ticks == 0 {
		return Line{}, errors.New("the line is empty: it starts with a tick count")
	}
	return l, nil
}

// assigned marks the axes and the pointers that a line has given a value.
type assigned struct {
	axes     [MaxAxes]bool
	pointers [maxPointers]bool
}

// parseWord adds one word of a line to f.
func (a Actions) parseWord(f Frame, word string, set *assigned) (Frame, error) {
	name, value, hasValue := strings.Cut(strings.ToLower(word), "=")
	if b := slices.Index(a.Buttons, name); b >= 0 {
		if hasValue {
			return f, fmt.Errorf("button %q takes no value: write it to hold it, or leave it out", name)
		}
		return f.WithButton(Button(b), true), nil
	}
	if p := slices.Index(a.Pointers, name); p >= 0 {
		moved, ok := parsePointer(value, f, Pointer(p))
		if !ok {
			return f, fmt.Errorf("%.40q: a pointer takes x,y in whole pixels from 0 to %d with no space, and then ! if it is down, as in %q", word, maxPosition, name+"=120,45!")
		}
		if set.pointers[p] && moved != f {
			return f, fmt.Errorf("pointer %q has two values", name)
		}
		set.pointers[p] = true
		return moved, nil
	}
	axis := slices.Index(a.Axes, name)
	if axis < 0 {
		return f, fmt.Errorf("unknown action %.40q", name)
	}
	v, ok := parseHundredths(value)
	if !ok {
		return f, fmt.Errorf("%.40q: an axis takes a value from -1 to 1 in hundredths, as in %s=-0.5", word, name)
	}
	if set.axes[axis] && v != f.Axis(Axis(axis)) {
		return f, fmt.Errorf("axis %q has two values", name)
	}
	set.axes[axis] = true
	return f.WithAxis(Axis(axis), v), nil
}

// ParseScript reads one line for each line of text, skipping blank lines and
// # comments. It refuses a script that runs for more than maxTicks.
func (a Actions) ParseScript(text string, maxTicks int) ([]Frame, error) {
	if max(strings.Count(text, "\n"), strings.Count(text, "\r")) > maxScriptLines {
		return nil, fmt.Errorf("the script has more than the limit of %d lines", maxScriptLines)
	}
	var lines []Line
	number, ticks := 0, 0
	for row := range strings.Lines(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")) {
		number++
		row, _, _ = strings.Cut(row, "#")
		if strings.TrimSpace(row) == "" {
			continue
		}
		l, err := a.ParseLine(row)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if l.Ticks > maxTicks-ticks {
			return nil, fmt.Errorf("line %d: the script runs past the limit of %d ticks", number, maxTicks)
		}
		ticks += l.Ticks
		lines = append(lines, l)
	}
	return Frames(lines), nil
}
