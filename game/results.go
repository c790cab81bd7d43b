package game

import (
	"image"
	"slices"
	"strconv"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/ui"
)

const (
	bellTicks     = 90 // the win itself, before the parade
	graceTicks    = 20 // a move made on the way into the goal must not skip the results
	resultsHeight = ui.PromptHeight + 24
)

// results is the scene after a win: the figures, over a parade of the visit's attempts.
type results struct {
	*attempt
	updates int
	parade  *parade
}

func newResults(a *attempt) *results {
	a.view.Inset(0, resultsHeight)
	return &results{attempt: a}
}

func (r *results) Update() {
	r.updates++
	switch {
	case r.updates <= graceTicks && !r.input.Pressed(retry) && !r.input.Pressed(view):
		r.view.Idle(r.rec.World())
	case r.chose(confirm):
		r.onward()
	case r.input.Pressed(retry):
		r.again()
	case r.chose(view):
		r.scene = r.openViewer(nil, func() { r.scene = r })
	case r.chose(back) || r.chose(pause):
		r.toLevels()
	case r.parade != nil:
		r.parade.update()
	case r.updates >= bellTicks:
		r.parade = newParade(r.attempt)
	default:
		r.view.Idle(r.rec.World())
	}
	r.report(r.replay)
}

// onward goes to the next level, or the ending. A level of the player's own is played again.
func (r *results) onward() {
	names := catalog.Names()
	switch i := slices.Index(names, r.setup.Shipped); {
	case !r.counts || r.tookOver():
		r.again()
	case i == len(names)-1:
		r.wipeTo(func() scene { return newEnding(r.game) })
	default:
		r.toLevel(names[i+1])
	}
}

func (r *results) tookOver() bool { return slices.Contains(r.final.Marks, takenOverMark) }

func (r *results) Draw(c canvas.Canvas) {
	if r.parade != nil {
		r.parade.draw(c)
	} else {
		r.drawWorld(c)
	}
	top := ui.BottomBar(c, min(resultsHeight, 3*r.updates))
	x := ui.Heading.Draw(c, plain.Time(r.rec.Ticks()), ui.Margin, top+6, canvas.Brass) + 8
	ui.Text.Draw(c, ui.Text.Fit(plain.Text(r.setup.Level.Name), 150), x, top+4, canvas.Paper)
	r.drawVerdict(c, x, top+15)

	x = ui.Text.Right(c, strconv.Itoa(r.deaths), canvas.Width-ui.Margin, top+10, canvas.Paper) - 12
	c.Draw(render.IconSkull.Sprite(), image.Pt(x, top+9))
	if taken, all := r.rec.World().Cogs(); all > 0 {
		x = ui.Text.Right(c, strconv.Itoa(taken)+"/"+strconv.Itoa(all), x-8, top+10, canvas.Paper) - 12
		c.Draw(cogIcon(taken == all), image.Pt(x, top+9))
	}

	list := []ui.Phrase{r.prompt("Next", confirm), r.prompt("Once more", retry), r.prompt("Viewer", view)}
	if !r.counts || r.tookOver() {
		list = list[1:]
	}
	ui.Prompts(c, top+resultsHeight-ui.PromptHeight+4, append(append(list, r.reportPrompts()...), r.prompt("Levels", back))...)
}

func (r *results) drawVerdict(c canvas.Canvas, x, y int) {
	switch record := r.progress.Levels[r.setup.Shipped]; {
	case r.tookOver():
		x = ui.Tag(c, "taken over: no record", x, y, canvas.Sky) + 3
	case r.isBest:
		x = ui.Tag(c, "new best", x, y, canvas.Mint) + 3
	case r.counts:
		x = ui.Text.Draw(c, "Best "+plain.Time(record.Best), x, y, canvas.Haze) + 5
	}
	if slices.Contains(r.final.Marks, slowedMark) {
		ui.Tag(c, slowedMark, x, y, canvas.Sky)
	}
}

func cogIcon(taken bool) *canvas.Sprite {
	if taken {
		return render.IconCog.Sprite()
	}
	return render.IconCogEmpty.Sprite()
}
