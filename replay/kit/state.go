package kit

import (
	"fmt"
	"image"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
)

// Sizes, in dots.
const (
	stateColumn  = 150
	stateLeading = 9
	widestValue  = 54
)

// splitForState shares room between so many fields and the picture. The fields get at
// most half: on the left if that is wide enough, and otherwise at the top.
func splitForState(room image.Rectangle, fields int) (state, picture image.Rectangle) {
	state, picture = room, room
	if columns := room.Dx() / 2 / stateColumn; columns > 0 {
		rows := rowsIn(room.Dy())
		state.Max.X = room.Min.X + max(1, min(columns, (fields+rows-1)/rows))*stateColumn
		picture.Min.X = state.Max.X
	} else {
		state.Max.Y = room.Min.Y + min(room.Dy()/2, (1+fields)*stateLeading+margin)
		picture.Min.Y = state.Max.Y
	}
	return state, picture
}

// rowsIn leaves one for the heading.
func rowsIn(height int) int { return max(1, (height-margin)/stateLeading-1) }

// stateTable is a world's fields, on as many pages as they need.
type stateTable struct {
	fields        []replay.Field
	place         image.Rectangle
	rows, columns int // of a page
}

func (v *replayScreen[S, W]) stateTable(place image.Rectangle) stateTable {
	return stateTable{replay.Fields(v.World()), place, rowsIn(place.Dy()), max(1, place.Dx()/stateColumn)}
}

// turnStatePage shows the next page, or none after the last.
func (v *replayScreen[S, W]) turnStatePage() {
	v.statePage++
	if v.statePage > v.stateTable(v.places.state).pages() {
		v.statePage = 0
	}
}

func (t stateTable) perPage() int { return t.rows * t.columns }

func (t stateTable) pages() int { return max(1, (len(t.fields)+t.perPage()-1)/t.perPage()) }

func (t stateTable) draw(c canvas.Canvas, page int) {
	page = min(page, t.pages())
	shown := t.fields[(page-1)*t.perPage() : min(page*t.perPage(), len(t.fields))]
	panel, width := t.place, t.place.Dx()/t.columns
	heading := "state"
	if t.pages() > 1 {
		heading = fmt.Sprintf("state %d/%d", page, t.pages())
	}
	ui.Small.Draw(c, heading, panel.Min.X+margin, panel.Min.Y+margin, canvas.Haze)
	for i, f := range shown {
		x, y := panel.Min.X+i/t.rows*width, panel.Min.Y+2+(1+i%t.rows)*stateLeading
		value, ink := ui.Text.Fit(plain.Text(f.Value.String()), widestValue), canvas.Brass
		if value == "0" {
			ink = canvas.Haze
		}
		right := ui.Text.Right(c, value, x+width-margin, y, ink)
		ui.Text.Draw(c, ui.Text.FitMiddle(plain.Text(f.Name), right-x-2*margin), x+margin, y, canvas.Mist)
	}
}
