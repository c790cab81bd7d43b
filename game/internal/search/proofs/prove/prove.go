package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// demoSeed is the seed of every run but those for the medals and the seeds.
const demoSeed = 1

// prover makes all the proofs of one level.
type prover struct {
	afresh, noDash, noMedals bool
	passes                   int
	script, cogScript        string

	setup world.Setup
	out   io.Writer
}

func (p *prover) prove(name string) (err error) {
	if _, err := os.Stat(filepath.Join("assets", "levels", name+".json")); err != nil || !catalog.Shipped(name) {
		return errors.New("name a level in assets/levels, from the top of the repository; for a file, use oncemore check")
	}
	p.setup, err = catalog.Load(name)
	if err != nil {
		return err
	}
	stored := proofs.Proofs{Root: ".", Name: name}
	runs, err := p.runsToKeep(stored)
	if err != nil {
		return err
	}
	if err := errors.Join(p.demoAndCog(&runs), p.checkpoints(&runs), p.heedless(&runs)); err != nil {
		return err
	}
	if !p.noMedals {
		err = p.medals(&runs)
	}
	if err != nil {
		return err
	}
	setup := p.setup
	setup.Earlier = runs.Demo.Earlier
	demo, err := world.Game().Run(setup, demoSeed, runs.Demo.Frames)
	if err != nil {
		return err
	}
	demo.Note = "A scripted run."
	if err := stored.Write(demo, runs); err != nil {
		return err
	}
	fmt.Fprintf(p.out, "stored; now run: go test ./game/internal/search/proofs -run TestShippedLevel/%s -v\n", name)
	return nil
}

func (p *prover) runsToKeep(stored proofs.Proofs) (runs proofs.Runs, err error) {
	if !p.afresh {
		runs, err = stored.Runs()
	}
	return runs, errors.Join(err, p.readScript(p.script, &runs.Demo), p.readScript(p.cogScript, &runs.Cog))
}

// readScript replaces a run with the one in a file, if a file is named. The last life may be left out.
func (p *prover) readScript(path string, run *route.Lives) error {
	if path == "" {
		return nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	*run, err = proofs.ParseLives(string(text))
	if err == nil {
		err = p.checkScript(*run)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func (p *prover) checkScript(run route.Lives) error {
	alone, _ := world.New(p.setup, demoSeed, world.Rules) // The setup has been loaded.
	if _, err := alone.With(run.Earlier); err != nil {
		return err
	}
	all := run.All()
	for life := range all {
		switch _, end := route.LivesOf(all[:life+1]).Play(alone); {
		case life < len(run.Earlier) && !end.Fate.Dead():
			return fmt.Errorf("life %d does not die: it ends at %v, at tick %d", life+1, end.Cell(), end.Tick)
		case life == len(run.Earlier) && end.Fate != world.Won && (life == 0 || len(run.Frames) > 0):
			return fmt.Errorf("it does not win: it ends at %v, at tick %d", end.Cell(), end.Tick)
		}
	}
	return nil
}

// wanted is one run to keep or to find.
type wanted struct {
	title  string
	setup  world.Setup
	passes int // for a steady run; with 0, any win will do
	route.Options
}

func (p *prover) demoAndCog(runs *proofs.Runs) error {
	err := p.keepOrFind(&runs.Demo, wanted{"the demo", p.setup, p.passes, route.Options{NoDash: p.noDash}})
	return errors.Join(err, p.keepOrFind(&runs.Cog, wanted{"the cog", p.setup, p.passes, route.Options{Cogs: true}}, runs.Demo.Earlier))
}

func (p *prover) checkpoints(runs *proofs.Runs) (err error) {
	checkpoints := proofs.Checkpoints(&p.setup.Level)
	runs.Checkpoints = resized(runs.Checkpoints, len(checkpoints))
	for i, cell := range checkpoints {
		setup := p.setup
		setup.Start = &world.Start{Cell: cell}
		err = errors.Join(err, p.keepOrFind(&runs.Checkpoints[i], wanted{"from " + cell.String(), setup, 0, route.Options{AnyWin: true}}))
	}
	return err
}

func (p *prover) heedless(runs *proofs.Runs) error {
	tamed, chased := proofs.Tamed(p.setup)
	if !chased {
		runs.Heedless = route.Lives{}
		return nil
	}
	return p.keepOrFind(&runs.Heedless, wanted{"heedless of the chasers", tamed, 2, route.Options{}}, runs.Demo.Earlier)
}

func seconds(ticks int) string { return fmt.Sprintf("%.1f s", float64(ticks)/world.TicksPerSecond) }

func resized(runs []route.Lives, length int) []route.Lives {
	return append(runs, make([]route.Lives, length)...)[:length]
}

// keepOrFind replaces a run unless it is still what is wanted. It tries the run's own earlier selves first, and then others.
func (p *prover) keepOrFind(run *route.Lives, w wanted, others ...world.Earlier) error {
	alone, err := world.New(w.setup, demoSeed, world.Rules)
	if err != nil {
		return err
	}
	verb := "kept"
	if !w.isMetBy(alone, *run) {
		verb, *run = "found", w.find(alone, append([]world.Earlier{run.Earlier}, others...))
	}
	if !w.isMetBy(alone, *run) {
		return fmt.Errorf("%s: none found; oncemore check says how far a search gets", w.title)
	}
	*run, _ = run.Play(alone)
	fmt.Fprintf(p.out, "%s: %s, %s", w.title, verb, seconds(run.Ticks()))
	if run.Earlier != nil {
		fmt.Fprintf(p.out, " in %d lives", len(run.Earlier)+1)
	}
	if moves := run.Measure(alone, route.MaxWindow); w.passes > 0 && len(moves) > 0 {
		fmt.Fprintf(p.out, "; tightest %v", proofs.Describe(moves[0]))
	}
	fmt.Fprintln(p.out)
	return nil
}

func (w wanted) isMetBy(alone *world.World, run route.Lives) bool {
	_, end := run.Play(alone)
	if end == nil || end.Fate != world.Won {
		return false
	}
	taken, all := end.Cogs()
	return !w.Cogs || taken == all
}

// find searches for a last life after each of some sets of earlier selves, until it has one.
// Failing that, it searches for the selves too.
func (w wanted) find(alone *world.World, choices []world.Earlier) route.Lives {
	w.Thorough = w.passes > 0
	for _, earlier := range choices {
		run, start := route.Lives{Earlier: earlier}.Play(alone)
		if start == nil || earlier == nil && alone.Level().Selves > 0 {
			continue
		}
		run.Frames = w.life(start)
		if run.Frames != nil {
			return run
		}
	}
	if alone.Level().Selves == 0 {
		return route.Lives{}
	}
	run := route.SearchCrowds(alone, route.Lives{}, w.Options).Best
	if run.Frames == nil {
		return run
	}
	run = run.WithSteadySelves(alone, w.Options)
	start, _ := alone.With(run.Earlier) // The search has made it before.
	w.From = [][]input.Frame{run.Frames}
	return route.Lives{Earlier: run.Earlier, Frames: w.life(start)}
}

func (w wanted) life(start *world.World) []input.Frame {
	survey := route.NewSurvey(start, w.Options)
	if w.passes > 0 {
		return survey.Steady(w.passes)
	}
	return survey.Win
}
