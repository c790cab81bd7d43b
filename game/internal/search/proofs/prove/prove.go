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
	"example.com/oncemore/replay"
)

// demoSeed is the seed of every run but those for the medals and the seeds.
const demoSeed = 1

// prover makes all the proofs of one level.
type prover struct {
	afresh, noDash, noMedals bool
	passes                   int
	script                   string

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
	demo, err := world.Game().Run(p.setup, demoSeed, runs.Demo)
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
	if err != nil || p.script == "" {
		return runs, err
	}
	text, err := os.ReadFile(p.script)
	if err != nil {
		return runs, err
	}
	runs.Demo, err = world.Actions().ParseScript(string(text), replay.MaxTicks)
	if start, _ := world.New(p.setup, demoSeed, world.Rules); err == nil && route.Play(start, runs.Demo).Fate != world.Won { // The setup has been loaded.
		err = errors.New("it does not win")
	}
	if err != nil {
		return runs, fmt.Errorf("%s: %w", p.script, err)
	}
	return runs, nil
}

// wanted is one run to keep or to find.
type wanted struct {
	title  string
	setup  world.Setup
	passes int // for a steady run; with 0, any win will do
	route.Options
}

func (p *prover) demoAndCog(runs *proofs.Runs) error {
	return errors.Join(
		p.keepOrFind(&runs.Demo, wanted{"the demo", p.setup, p.passes, route.Options{NoDash: p.noDash}}),
		p.keepOrFind(&runs.Cog, wanted{"the cog", p.setup, p.passes, route.Options{Cogs: true}}))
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
		runs.Heedless = nil
		return nil
	}
	return p.keepOrFind(&runs.Heedless, wanted{"heedless of the chasers", tamed, 2, route.Options{}})
}

func seconds(ticks int) string { return fmt.Sprintf("%.1f s", float64(ticks)/world.TicksPerSecond) }

func resized(runs [][]input.Frame, length int) [][]input.Frame {
	return append(runs, make([][]input.Frame, length)...)[:length]
}

// keepOrFind replaces a run unless it is still what is wanted.
func (p *prover) keepOrFind(run *[]input.Frame, w wanted) error {
	start, err := world.New(w.setup, demoSeed, world.Rules)
	if err != nil {
		return err
	}
	verb, end := "kept", route.Play(start, *run)
	if taken, all := end.Cogs(); end.Fate != world.Won || w.Cogs && taken < all {
		w.Thorough = w.passes > 0
		survey := route.NewSurvey(start, w.Options)
		verb, *run = "found", survey.Win
		if w.passes > 0 {
			*run = survey.Steady(w.passes)
		}
		end = route.Play(start, *run)
	}
	if end.Fate != world.Won {
		return fmt.Errorf("%s: none found; oncemore check says how far a search gets", w.title)
	}
	*run = (*run)[:end.Tick]
	fmt.Fprintf(p.out, "%s: %s, %s", w.title, verb, seconds(int(end.Tick)))
	if moves := route.Measure(start, *run); w.passes > 0 && len(moves) > 0 {
		fmt.Fprintf(p.out, "; tightest %v", proofs.Describe(moves[0]))
	}
	fmt.Fprintln(p.out)
	return nil
}
