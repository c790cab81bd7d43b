// Package outside finds where a simulation depends on, or acts on, anything outside its world.
package outside

import (
	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// Check is the rule.
func Check(p *program.Program) (found []program.Finding) {
	for _, f := range p.Funcs {
		for site := range program.Instructions[ssa.CallInstruction](f.Function) {
			for _, callee := range p.Callees(site) {
				if path, name := program.Name(callee); path == "time" && name == "Now" {
					found = append(found, program.Finding{Func: f, Pos: p.CallStart(site.Common().Pos()), Message: "time.Now reads the clock; count ticks instead"})
				}
			}
		}
	}
	return found
}
