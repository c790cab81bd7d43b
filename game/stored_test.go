package game

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/internal/shell/lifecycle"
)

// Two games share one set of folders. In each step both act at once, while the disk may be full, a
// game may be killed at any file operation, or files may have been deleted. A game has told its player of
// something once the saves that followed it have come back with no warning.

func TestNothingThatAPlayerWasToldOfIsLostAndNoRecordGetsWorse(t *testing.T) {
	const seeds, steps = 40, 30
	var total told
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := newSharedMachine(t, seed)
			for range steps {
				m.step()
			}
			m.restartBoth()
			total.cells, total.notes = append(total.cells, m.told.cells...), append(total.notes, m.told.notes...)
			total.wins, total.clears = append(total.wins, m.told.wins...), append(total.clears, m.told.clears...)
		})
	}
	counts := []int{len(total.wins), len(total.cells), len(total.clears), len(total.notes)}
	t.Logf("wins, edits, clears and notes checked: %d", counts)
	if slices.Min(counts) < seeds {
		t.Error("too few were told of for the test to mean much")
	}
}

// told is what players have been told is kept.
type told struct {
	wins   []toldWin
	cells  []image.Point // each painted by one edit
	clears []toldClear
	notes  []string
}

type toldWin struct {
	level  string
	record profile.Record // none for a win by way of a checkpoint
	cog    bool
}

type toldClear struct {
	work   *profile.Work // until it has been told
	file   string
	record profile.Record
}

type sharedMachine struct {
	t       *testing.T
	random  *rand.Rand
	folders storage.Folders
	levels  []world.Setup
	games   [2]*runningGame
	full    atomic.Bool
	told    told
	made    int // edits and notes, each of which is unique
}

type runningGame struct {
	*rig
	disks   []*storagetest.Faulty
	opsLeft atomic.Int64 // until it is killed
	work    *profile.Work
	subject *scene.Subject
	waiting told // for a save that works
	before  profile.Standings
}

func newSharedMachine(t *testing.T, seed uint64) *sharedMachine {
	m := &sharedMachine{t: t, random: rand.New(rand.NewPCG(seed, 0)), folders: inMemory()}
	for n := range 4 {
		setup := longYard(t)
		setup.Shipped = fmt.Sprintf("0%d-yard", n+1)
		m.levels = append(m.levels, setup)
	}
	starter := draft.Starter("Mine")
	must(t, m.folders.Levels.Write("mine.json", starter.File("")))
	putReplay(t, m.folders, "20270101-000000-000-yard-death-aaaaaa.json", fileOf(t, worldtest.Record(t, m.levels[0], 1, worldtest.Frames(t, pastTheFlag))))
	m.games = [2]*runningGame{m.start(), m.start()}
	return m
}

func pick[T any](m *sharedMachine, among []T) T { return among[m.random.IntN(len(among))] }

// start starts a game, and checks that it has all that any game has told of.
func (m *sharedMachine) start() *runningGame {
	g, f := &runningGame{}, m.folders
	f.Replays = slices.Clone(f.Replays)
	g.opsLeft.Store(1 << 62)
	for _, folder := range []*storage.Folder{&f.Config, &f.Data, &f.Levels, &f.Replays[0]} {
		disk := faulty(folder)
		disk.Fail(func(op storagetest.Op, name string) error {
			if g.opsLeft.Add(-1) < 0 {
				return errors.New("killed")
			}
			if m.full.Load() {
				return storagetest.Full(op, name)
			}
			return nil
		})
		g.disks = append(g.disks, disk)
	}
	g.rig = launch(m.t, host{folders: f, levels: m.levels}, Options{})
	g.Flush()
	g.before = g.records.Standings()
	entries := g.workshop.Shelf.Lister()(m.t.Context())
	m.check(g, entries)
	var err error
	g.work, err = g.workshop.Shelf.Reopen(slices.MaxFunc(entries, func(a, b profile.ShelfEntry) int { return strings.Compare(a.File.Name, b.File.Name) }))
	must(m.t, err)
	export := g.Archive.Exports()[len(g.Archive.Exports())-1]
	g.subject = lifecycle.Opened(g.load(export), export)
	return g
}

func (m *sharedMachine) check(g *runningGame, entries []profile.ShelfEntry) {
	for _, w := range m.told.wins {
		if s := g.records.Standing(w.level); !s.Won() || w.cog && !s.Cog || w.record.Beats(s.Best) {
			m.t.Fatalf("%+v is lost: the level is won %t, with the cog %t, in %s", w, s.Won(), s.Cog, s.Best)
		}
	}
	for _, cell := range m.told.cells {
		if !slices.ContainsFunc(entries, func(e profile.ShelfEntry) bool { return e.Level.Rows[cell.Y][cell.X] == byte(level.Solid) }) {
			m.t.Fatalf("the edit at %v is in no level", cell)
		}
	}
	for _, c := range m.told.clears {
		if !slices.ContainsFunc(entries, func(e profile.ShelfEntry) bool { return e.File.Name == c.file && !c.record.Beats(e.Best) }) {
			m.t.Fatalf("the clear of %s in %s is lost", c.file, c.record)
		}
	}
	var notes []string
	for _, file := range g.Archive.Exports() {
		notes = append(notes, g.load(file).Note)
	}
	for _, note := range m.told.notes {
		if !slices.Contains(notes, note) {
			m.t.Fatalf("%q is in no export: they have %q", note, notes)
		}
	}
}

func (m *sharedMachine) step() {
	switch m.random.IntN(12) {
	case 0, 1:
		m.full.Store(!m.full.Load())
	case 2, 3:
		pick(m, m.games[:]).opsLeft.Store(m.random.Int64N(8))
	case 4:
		m.ruinProgressAndKillBoth()
	case 5:
		m.deleteWhatIsOpen()
		m.actAtOnce()
		m.restartBoth()
	}
	m.actAtOnce()
}

// actAtOnce has both games do one kind of thing, which their queues then save side by side.
func (m *sharedMachine) actAtOnce() {
	act := pick(m, []func(*runningGame){m.win, m.edit, m.clearOwnLevel, m.note, m.catchUp})
	act(m.games[0])
	act(m.games[1])
	for _, g := range m.games {
		g.Flush()
	}
	for i, g := range m.games {
		if g.opsLeft.Load() < 0 {
			m.kill(i)
			continue
		}
		m.hear(g)
		for n, now := range g.records.Standings() {
			if was := g.before[n]; was.Best.Beats(now.Best) || was.Won() && !now.Won() || was.Cog && !now.Cog {
				m.t.Fatalf("%s has gone from %s to %s, or has lost its win or cog", now.Setup.Shipped, was.Best, now.Best)
			}
		}
		g.before = g.records.Standings()
	}
}

// hear takes all that a game does not warn of as told.
func (m *sharedMachine) hear(g *runningGame) {
	if !g.records.Unsaved() {
		m.told.wins, g.waiting.wins = append(m.told.wins, g.waiting.wins...), nil
	}
	if g.workshop.Shelf.Unsaved() == nil {
		for _, c := range g.waiting.clears {
			m.told.clears = append(m.told.clears, toldClear{file: c.work.File.Name, record: c.record})
		}
		m.told.cells, g.waiting.cells, g.waiting.clears = append(m.told.cells, g.waiting.cells...), nil, nil
	}
	if g.out.Len() > 0 { // It has named the file that the note is in.
		m.told.notes = append(m.told.notes, g.waiting.notes...)
	}
	g.waiting.notes = nil
}

func (m *sharedMachine) win(g *runningGame) {
	setup, script := pick(m, m.levels), pick(m, []string{inOneRun, "12 x=1, 20 x=1 jump, 21 x=1, " + overSpikes}) // The second misses the cog.
	if m.random.IntN(2) == 0 {
		setup.Start, script = &world.Start{Cell: level.Cell{X: 11, Y: 5}}, overSpikes
		if m.random.IntN(2) == 0 {
			setup.Start.Taken = []level.Cell{{X: 5, Y: 5}}
		}
	}
	run := worldtest.Record(m.t, setup, 1, worldtest.Frames(m.t, "%d, %s", 1+m.random.IntN(60), script))
	end := worldtest.StartOf(m.t, run)
	for _, f := range run.Frames {
		end.Step(f)
	}
	if end.Fate != world.Won {
		m.t.Fatalf("%s does not win", script)
	}
	g.records.AddWin(run, end)
	taken, _ := end.Cogs()
	w := toldWin{level: setup.Shipped, cog: taken > 0}
	if setup.Start == nil {
		w.record.Ticks = run.Outcome.Tick
	}
	g.waiting.wins = append(g.waiting.wins, w)
}

// edit paints a cell of the sky, which changes no time.
func (m *sharedMachine) edit(g *runningGame) {
	cell := image.Pt(m.made%40, m.made/40)
	m.made++
	g.work.Do(g.work.Kept().Painted([]image.Point{cell}, level.Solid))
	g.work.Update()
	g.waiting.cells = append(g.waiting.cells, cell)
}

func (m *sharedMachine) clearOwnLevel(g *runningGame) {
	run := worldtest.Record(m.t, world.SetupOf(g.work.Level()), 1, worldtest.Frames(m.t, "%d, %s", 1+m.random.IntN(60), overTheGap))
	g.work.TimeClears()
	for range run.Frames {
		g.workshop.Shelf.Update()
	}
	g.work.Played(run)
	g.waiting.clears = append(g.waiting.clears, toldClear{work: g.work, record: profile.Record{Ticks: run.Outcome.Tick}})
}

// note replaces the note on show, which its player therefore no longer expects.
func (m *sharedMachine) note(g *runningGame) {
	m.made++
	m.told.notes = slices.DeleteFunc(m.told.notes, func(note string) bool { return note == g.subject.Note() })
	g.waiting.notes = []string{fmt.Sprint("note ", m.made)}
	g.out.Reset()
	g.Sender.SetNote(g.subject, g.waiting.notes[0])
}

// catchUp leaves the editor idle for as long as it takes to see the other game's changes.
func (*sharedMachine) catchUp(g *runningGame) {
	g.workshop.Shelf.Close()
	for range world.TicksPerSecond / 2 {
		g.Flush()
		g.work.Reload()
		g.work.Update()
		g.workshop.Shelf.Update()
	}
}

func (m *sharedMachine) kill(i int) {
	for _, disk := range m.games[i].disks {
		disk.Kill()
	}
	m.games[i].Flush()
	m.games[i] = m.start()
}

func (m *sharedMachine) ruinProgressAndKillBoth() {
	if m.random.IntN(2) == 0 {
		must(m.t, m.folders.Data.Remove("progress.json"))
	} else {
		must(m.t, m.folders.Data.Write("progress.json", []byte(`{"format": 2, "lev`)))
	}
	m.kill(0)
	m.kill(1)
}

func (m *sharedMachine) mend() {
	m.full.Store(false)
	for _, g := range m.games {
		g.opsLeft.Store(1 << 62)
	}
}

// deleteWhatIsOpen deletes about half of the files that the games are using.
func (m *sharedMachine) deleteWhatIsOpen() {
	m.mend()
	for _, g := range slices.Concat(m.games[:], m.games[:]) {
		m.catchUp(g)
		g.Flush()
		m.hear(g)
	}
	data := m.folders.Data
	var files []storage.File
	for _, name := range slices.Concat(data.List("."), data.List("best"), data.List("wins")) {
		files = append(files, storage.File{Folder: data, Name: name})
	}
	for _, g := range m.games {
		stem := strings.TrimSuffix(g.work.File.Name, ".json")
		for _, name := range []string{stem + ".json", "runs/" + stem + "-clear.json", "runs/" + stem + "-last.json"} {
			files = append(files, storage.File{Folder: m.folders.Levels, Name: name})
		}
	}
	for _, file := range files {
		if m.random.IntN(2) == 0 {
			must(m.t, file.Folder.Remove(file.Name))
		}
	}
}

// restartBoth quits both games with room on the disk, so everything that they have shown must be kept.
func (m *sharedMachine) restartBoth() {
	m.mend()
	for _, i := range m.random.Perm(2) {
		g := m.games[i]
		g.close()
		if names := g.profile.Unsaved(); names != nil {
			m.t.Fatalf("%q are not saved", names)
		}
		m.hear(g)
	}
	m.games = [2]*runningGame{m.start(), m.start()}
}
