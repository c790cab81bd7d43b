package menu

import (
	"image"
	"image/color"
	"path/filepath"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
)

const incidentWidth = 276 // of the text

// Incident is a run of this game that ended badly.
type Incident = recording.Incident[world.Setup]

// IncidentExits is where the report of an incident leads.
type IncidentExits struct {
	Title scene.Change
	Watch func(*scene.Subject) scene.Change
}

// incident tells the player what became of the last run, and what to send.
type incident struct {
	in       *controls.Controls
	exporter *scene.Exporter
	title    scene.Change

	heading string
	area    level.Area
	lines   []inkedLine
	subject *scene.Subject // nil if there is no replay
	menu    scene.Menu
}

type inkedLine struct {
	text string
	ink  color.NRGBA
}

// NewIncident returns the scene that shows the report of an incident.
func NewIncident(i *Incident, in *controls.Controls, exporter *scene.Exporter, exits IncidentExits) scene.Scene {
	s := &incident{in: in, exporter: exporter, title: exits.Title, heading: i.Heading(), area: level.Works}
	if r := i.Replay; r != nil {
		s.subject, s.area = lifecycle.Opened(r, i.File), r.Setup.Level.Area
		s.say("Your attempt at "+r.Setup.Level.Name+" is saved.", 1, canvas.Paper)
		s.menu.Items = []scene.Item{
			{Label: "Watch it", Choose: func() scene.Change { return exits.Watch(s.subject) }},
			{Label: "Add a note", Choose: func() scene.Change { return scene.PushBox(exporter.WriteNote(s.subject), s) }},
		}
	}
	s.say(i.Message, 2, canvas.Coral)
	switch {
	case exporter.InBrowser() && s.subject != nil:
		s.say("To get it fixed, export it and send the file:", 1, canvas.Mist)
	case i.Path == "":
		s.say("Sorry. No report could be written.", 1, canvas.Mist)
	case i.Killed():
		s.say("If something went wrong, send this file:", 1, canvas.Mist)
	default:
		s.say("Sorry. To get it fixed, send this file:", 1, canvas.Mist)
	}
	if i.TracePath == "" {
		s.say(i.Path, 4, canvas.Sky)
	} else {
		s.say(i.Path, 2, canvas.Sky)
		s.say("and, from the same folder, "+filepath.Base(i.TracePath), 2, canvas.Sky)
	}
	s.menu.Items = append(s.menu.Items, scene.Exit("Carry on", exits.Title))
	return s
}

func (s *incident) say(text string, mostLines int, ink color.NRGBA) {
	for _, line := range ui.Text.Wrap(plain.Text(text), incidentWidth, mostLines) {
		s.lines = append(s.lines, inkedLine{line, ink})
	}
}

func (*incident) Info() scene.Info {
	return scene.Info{Name: "the report of the last run", Place: scene.Place{Name: "Report", Depth: scene.InList}, Tune: scene.MenuTune}
}

func (s *incident) Update(*background.Group) scene.Change {
	if s.in.Chose(controls.Back) {
		return s.title
	}
	change := s.menu.Update(s.in, s.menuArea())
	if change != nil || s.subject == nil {
		return change
	}
	return s.exporter.Update(s, s.subject)
}

// The panel's spacing.
const (
	incidentTextTop = 24
	incidentGap     = 5
)

// menuTop returns how far down the panel the menu starts.
func (s *incident) menuTop() int { return incidentTextTop + len(s.lines)*ui.Text.Leading + incidentGap }

func (s *incident) menuArea() image.Rectangle {
	room := s.in.Above(s.Prompts()).Dy() - s.menuTop() - 8
	height := s.menu.Height(s.in, room)
	return layout.Centred((room-height)/2+s.menuTop(), incidentWidth+6, height)
}

func (s *incident) Prompts() []ui.Phrase {
	list := s.menu.Prompts(s.in, "Choose")
	if s.exporter.InBrowser() && s.subject != nil {
		list = append(list, s.exporter.Prompts()...)
	}
	return append(list, s.in.Prompt("Title", controls.Back))
}

func (s *incident) Draw(c canvas.Canvas, clock int) {
	render.Backdrop(c, s.area, clock)
	area := s.menuArea()
	panel := image.Rect(area.Min.X-7, area.Min.Y-s.menuTop(), area.Max.X+7, area.Max.Y+8)
	ui.Panel(c, panel)
	ui.Text.Draw(c, s.heading, panel.Min.X+10, panel.Min.Y+9, canvas.Brass)
	for i, line := range s.lines {
		ui.Text.Draw(c, line.text, panel.Min.X+10, panel.Min.Y+incidentTextTop+i*ui.Text.Leading, line.ink)
	}
	s.menu.Draw(c, s.in, area, clock)
}
