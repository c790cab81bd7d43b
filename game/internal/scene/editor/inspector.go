package editor

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// inspector is the panel of the selection's values. An entity's rows come from its kind's row in the table.
type inspector struct{ onLeft bool }

const (
	inspectorWidth, touchInspectorWidth = 92, 124
	inspectorRow                        = 11
	// chipsHeight is the room that the panel leaves for the chips, when it is on their side.
	chipsHeight = 13
)

// keepClearOf moves the panel to the side where it covers less of some cells.
func (i *inspector) keepClearOf(cells image.Rectangle, c camera) {
	seen := c.Cells(cells).Inset(-level.CellSize)
	left, right := c.room.Min.X+touchInspectorWidth-seen.Min.X, seen.Max.X-(c.room.Max.X-touchInspectorWidth)
	if !cells.Empty() {
		i.onLeft = max(0, right) > max(0, left)
	}
}

// row is a line of the inspector.
type row struct {
	label, value, tip string
	// by returns the level with the value some steps on from what it is in d. fine is for a drag, at its smallest step.
	by func(d draft.Draft, steps int, fine bool) draft.Draft
	// ask opens a box to type the value in. It is nil for a choice.
	ask func() scene.Change
}

func (e *Editor) inspectorRows() (rows []row) {
	s := e.hand.selection
	if s.kind != anEntity {
		return nil
	}
	entity := &e.work.Shown().Entities[s.index]
	kind := kindOf(entity)
	changed := func(change func(e *level.Entity, steps int, fine bool)) func(draft.Draft, int, bool) draft.Draft {
		return func(d draft.Draft, steps int, fine bool) draft.Draft {
			edited := d.Entities[s.index]
			change(&edited, steps, fine)
			return d.WithEntity(s.index, edited)
		}
	}
	if kind.Facings != nil {
		rows = append(rows, row{label: "facing", value: string(entity.Facing), by: changed(func(e *level.Entity, steps int, _ bool) {
			e.Facing = kind.Facings[scene.Wrap(slices.Index(kind.Facings, e.Facing)+steps, len(kind.Facings))]
		})})
	}
	for _, n := range kind.Numbers {
		rows = append(rows, row{
			label: labelOf(n), value: showNumber(n, *n.In(entity)), tip: labelOf(n) + ": " + n.Means,
			by:  changed(func(e *level.Entity, steps int, fine bool) { n.Set(e, stepped(n, *n.In(e), steps, fine)) }),
			ask: func() scene.Change { return e.askNumber(s.index, n) },
		})
	}
	toggle := func(key, means string, in func(*level.Entity) *bool) {
		rows = append(rows, row{
			label: key, value: map[bool]string{false: "no", true: "yes"}[*in(entity)], tip: key + ": " + means,
			by: changed(func(e *level.Entity, steps int, _ bool) { *in(e) = *in(e) != (steps%2 != 0) }),
		})
	}
	for _, sw := range kind.Switches {
		toggle(sw.Key, sw.Means, sw.In)
	}
	if len(entity.Path) > 1 || entity.Loop {
		toggle("loop", "go round, and not back along the path", func(e *level.Entity) *bool { return &e.Loop })
	}
	return rows
}

func labelOf(n level.Number) string { return strings.ReplaceAll(n.Key, "_", " ") }

// stepped returns a value some steps on. A step of the arrows lands on a round number.
func stepped(n level.Number, value int32, steps int, fine bool) int32 {
	const pixelsPerCell = 4
	size := map[level.Unit]int{level.Cells: 1, level.Count: 1, level.PixelsPerSecond: 5, level.Ticks: world.TicksPerSecond / 10}[n.Unit]
	switch {
	case fine && size == 1:
		return value + int32(steps/pixelsPerCell)
	case fine:
		return value + int32(steps)
	case steps < 0:
		return int32(((int(value)+size-1)/size + steps) * size)
	default:
		return int32((int(value)/size + steps) * size)
	}
}

// showNumber gives times in seconds, which is how people think of them.
func showNumber(n level.Number, value int32) string {
	if n.Unit != level.Ticks {
		return strconv.Itoa(int(value))
	}
	return strconv.FormatFloat(math.Round(float64(value)*100/world.TicksPerSecond)/100, 'f', -1, 64) + "s"
}

func (e *Editor) askNumber(i int, n level.Number) scene.Change {
	entity := e.work.Kept().Entities[i]
	return e.ask(viewer.Question{
		Heading: "The " + kindOf(&entity).Name + "'s " + labelOf(n), Remark: showNumber(n, n.From) + " to " + showNumber(n, n.To), Verb: "Done",
		Text: showNumber(n, *n.In(&entity)), Most: 12, Selected: true,
		Check: func(text string) string {
			_, why := parseNumber(text)
			return why
		},
		Answer: func(text string) {
			value, _ := parseNumber(text) // Check has passed it.
			if n.Unit == level.Ticks {
				value *= world.TicksPerSecond
			}
			n.Set(&entity, int32(max(0, min(math.Round(value), float64(n.To)))))
			e.work.Do(e.work.Kept().WithEntity(i, entity))
		},
	})
}

// parseNumber returns the number in a text, or else why it will not do.
func parseNumber(text string) (value float64, why string) {
	value, err := strconv.ParseFloat(strings.TrimRight(strings.Replace(text, ",", ".", 1), " sS"), 64)
	if err != nil || math.IsNaN(value) {
		return 0, "That is not a number"
	}
	return value, ""
}

// inspectorArea is empty while there is no panel.
func (e *Editor) inspectorArea() image.Rectangle {
	if e.hand.selection.kind == nothing || e.press.on == onLevel {
		return image.Rectangle{}
	}
	room, rows := e.camera.room.Inset(2), len(e.inspectorRows())+len(e.inspectorActions())
	size := image.Pt(inspectorWidth, (rows+1)*inspectorRow+4)
	if e.in.UsingTouch() {
		size = image.Pt(touchInspectorWidth, min(room.Dy(), inspectorRow+rows*ui.TouchRowHeight+4))
	}
	if e.inspector.onLeft {
		return image.Rectangle{Max: size}.Add(image.Pt(room.Min.X, min(room.Min.Y+chipsHeight, room.Max.Y-size.Y)))
	}
	return image.Rectangle{Max: size}.Add(image.Pt(room.Max.X-size.X, room.Min.Y))
}

// inspectorLine returns the area of one of the panel's lines, which are its rows and then its actions.
func inspectorLine(panel image.Rectangle, i, lines int) image.Rectangle {
	r := panel.Inset(2)
	height := (r.Dy() - inspectorRow) / lines
	r.Min.Y += inspectorRow + i*height
	r.Max.Y = r.Min.Y + height
	return r
}

func (e *Editor) inspectorButtons() (buttons []button) {
	panel, rows := e.inspectorArea(), e.inspectorRows()
	if panel.Empty() {
		return nil
	}
	actions := e.inspectorActions()
	lines := len(rows) + len(actions)
	for i, r := range rows {
		buttons = append(buttons, e.rowButtons(r, inspectorLine(panel, i, lines))...)
	}
	for i, inLine := range actions {
		line := inspectorLine(panel, len(rows)+i, lines)
		buttons = append(buttons, spread(inLine, line, image.Pt(line.Dx()/len(inLine), line.Dy()))...)
	}
	return buttons
}

// inspectorActions returns the lines of buttons below the rows.
func (e *Editor) inspectorActions() [][]button {
	actions := []button{
		{label: "Copy", colour: canvas.Dusk, tip: "Put down another" + e.key("Ctrl+D"), click: stay(e.hand.duplicate)},
		{label: "Delete", colour: canvas.Dusk, tip: "Take it away" + e.key("Delete"), click: stay(e.hand.remove)},
	}
	if s := e.hand.selection; s.kind == aSign {
		text := func() scene.Change { return e.askSign(s.index, s.cells(e.work.Kept()).Min) }
		actions = slices.Insert(actions, 0, button{label: "Text", colour: canvas.Dusk, tip: "Change what it says", click: text})
	}
	if e.in.UsingTouch() { // There is no Esc, and a tap on the level would build.
		actions = append(actions, button{label: "Close", colour: canvas.Dusk, click: stay(e.hand.putDown)})
	}
	if flips := e.flipButtons(); flips != nil {
		return [][]button{flips, actions}
	}
	return [][]button{actions}
}

// rowButtons returns the value, between its two arrows.
func (e *Editor) rowButtons(r row, line image.Rectangle) []button {
	const valueWidth = 31
	arrow := max(inspectorRow, line.Dy())
	place := func(from, to int) image.Rectangle {
		return image.Rect(line.Max.X-from, line.Min.Y, line.Max.X-to, line.Max.Y)
	}
	turn := func(steps int) { e.work.Show(r.by(e.work.Shown(), steps, false)) }
	value := button{area: place(arrow+valueWidth, arrow), label: r.value, large: true, colour: canvas.Ink, tip: r.tip, turn: turn, click: r.ask}
	if r.ask == nil {
		value.click = stay(func() { e.work.Do(r.by(e.work.Kept(), 1, false)) })
	} else {
		value.slide = func(by int) { e.work.Show(r.by(e.work.Kept(), by, true)) }
	}
	return []button{
		{area: place(2*arrow+valueWidth, arrow+valueWidth), label: "◀", tip: r.tip, turn: turn, step: func() { turn(-1) }},
		value,
		{area: place(arrow, 0), label: "▶", tip: r.tip, turn: turn, step: func() { turn(1) }},
	}
}

func (e *Editor) drawInspector(c canvas.Canvas) {
	panel, rows := e.inspectorArea(), e.inspectorRows()
	if panel.Empty() {
		return
	}
	ui.Plate(c, panel, canvas.Dusk)
	ui.Rounded(c, panel.Inset(1), canvas.Night)
	d, s := e.work.Shown(), e.hand.selection
	cells := s.cells(d)
	end := ui.Small.Draw(c, s.name(d), panel.Min.X+4, panel.Min.Y+5, selectionColour)
	if at := draft.CellOf(cells.Min).String(); end+ui.Small.Width(at)+6 < panel.Max.X {
		ui.Small.Right(c, at, panel.Max.X-4, panel.Min.Y+5, canvas.Haze)
	}
	lines := len(rows) + len(e.inspectorActions())
	for i, r := range rows {
		ui.Small.Draw(c, r.label, panel.Min.X+4, centreOf(inspectorLine(panel, i, lines)).Y-ui.Small.Height/2, canvas.Mist)
	}
}
