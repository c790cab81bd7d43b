//go:build !js

package kit

import (
	"image"
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/reportstest"
)

type toyApp = App[string, *reportstest.ToyWorld]

func newToy() toyApp {
	app := toyApp{Game: reportstest.ToyGame(), Setup: "line", Width: 32, Height: 24, Draw: func(*ebiten.Image, *reportstest.ToyWorld) {}}
	app.Game.Name = "Toy Walk"
	return app
}

func TestAProgrammersMistakeIsNamedBeforeAnyWindowOpens(t *testing.T) {
	if err := newToy().validate(); err != nil {
		t.Fatal(err)
	}
	for want, mistake := range map[string]func(*toyApp){
		"needs a Game":       func(a *toyApp) { a.Game = nil },
		"Rules of 1 or more": func(a *toyApp) { a.Game.Rules = 0 },
		"given 30, but the":  func(a *toyApp) { a.Game.TPS = 60; ebiten.SetTPS(30) },
		"a Width":            func(a *toyApp) { a.Width = 0 },
		`binding "walk"`:     func(a *toyApp) { a.Bindings = device.Bindings{"walk": {}} },
		"make it (32,24)":    func(a *toyApp) { a.Game.Actions.Pointers, a.Game.Actions.Screen = []string{"hand"}, image.Pt(16, 12) },
	} {
		app := newToy()
		mistake(&app)
		if err := NewGame(app).Update(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		ebiten.SetTPS(ebiten.DefaultTPS)
	}
}

func TestTheCommandsSpeakOfNoLevelsOrMaps(t *testing.T) {
	t.Chdir(t.TempDir())
	run := func(line string) string {
		var out strings.Builder
		if status := command.Run(newToy().commands(nil), strings.Fields(line), strings.NewReader("3 walk=1\n9 walk=-1"), &out, &out); status != 0 {
			t.Fatalf("%s ends with status %d: %s", line, status, &out)
		}
		return out.String()
	}
	printed := run("record - -o run.json") + run("verify --latest run.json") + run("inspect run.json") + run("triage run.json -o page.html") +
		run("record --help") + run("verify --help") + run("triage --help")
	page, err := os.ReadFile("page.html")
	if err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(string(page), "<body>")
	for _, want := range []string{"run.json: same: death, tick 7\n", "Toy Walk, rules 1", "toy-walk record script.txt", "<code>run.json</code>"} {
		if !strings.Contains(printed+body, want) {
			t.Errorf("there is no %q in\n%s", want, printed)
		}
	}
	for _, word := range []string{"shipped", "tuning", "map", "Unnamed", "own level"} {
		if strings.Contains(printed+body, word) {
			t.Errorf("they speak of %q", word)
		}
	}
}
