package cli_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/oncemore/game/cli"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

// BenchmarkTriage times folders of random runs over all the levels. Its MB figure is
// the total memory that the process has obtained from the system.
func BenchmarkTriage(b *testing.B) {
	demos := worldtest.Kept(b, "demos")
	for _, reports := range []uint64{500, 5000} {
		b.Run(fmt.Sprint(reports), func(b *testing.B) {
			dir := b.TempDir()
			for n := range reports {
				data, err := world.Game().Encode(worldtest.RandomRun(b, demos, n))
				if err == nil {
					err = os.WriteFile(filepath.Join(dir, fmt.Sprint(n, ".json")), data, 0o644)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			for b.Loop() {
				if cli.Run([]string{"triage", dir, "-o", "-"}, nil, io.Discard, io.Discard) != 0 {
					b.Fatal("triage failed")
				}
			}
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			b.ReportMetric(float64(stats.Sys)/1e6, "MB")
		})
	}
}

// BenchmarkTriageOfTheLargestLevel times one report, with and without saws whose 32 legs cross the whole level.
func BenchmarkTriageOfTheLargestLevel(b *testing.B) {
	rows := strings.Repeat(strings.Repeat(".", 1024)+" ", 254) + "PG" + strings.Repeat(".", 1022) + " " + strings.Repeat("#", 1024)
	for _, count := range []int{0, 32} {
		b.Run(fmt.Sprint(count, " saws"), func(b *testing.B) {
			var saws []string
			for n := range count {
				var stops []string
				for leg := range 32 {
					stops = append(stops, fmt.Sprintf("[%d,%d]", 1023*(1-leg%2), (n*7+leg*131)%250))
				}
				saws = append(saws, fmt.Sprintf(`{"kind":"saw","x":0,"y":%d,"path":[%s]}`, n, strings.Join(stops, ",")))
			}
			r := worldtest.Record(b, worldtest.Setup(b, rows, saws...), 1, worldtest.Frames(b, "9"))
			workIn(b, files{"in/a.json": string(ok(world.Game().Encode(r)))})
			for b.Loop() {
				if _, stderr, status := oncemore("", "triage", "in", "-o", "-"); status != 0 {
					b.Fatal(stderr)
				}
			}
		})
	}
}

// BenchmarkLargestCrowd times each command on the largest replay with earlier selves, in a process of its own.
func BenchmarkLargestCrowd(b *testing.B) {
	binary := build(b)
	r := worldtest.LargestCrowd(b, replay.MaxTicks)
	two := worldtest.Record(b, r.Setup.Before(2), r.Seed, r.Setup.Earlier[2])
	workIn(b, files{"in/a.json": string(ok(world.Game().Encode(r))), "two.json": string(ok(world.Game().Encode(two))), "wait.txt": "36000"})
	for _, line := range []string{
		"inspect in/a.json", "inspect in/a.json --tick 36000", "verify in/a.json", "verify --latest in/a.json", "unpack in/a.json -o out.json",
		"record --after two.json wait.txt -o out.json", "link two.json --base http://localhost/", "render in/a.json -o out.gif",
		"shrink in/a.json -o out.json", "triage in -o out.html", "explain in/a.json",
	} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				command := exec.Command(binary, strings.Fields(line)...)
				if out, err := command.CombinedOutput(); err != nil && !strings.Contains(string(out), "no fix") { // The coach gives up on so large a crowd.
					b.Fatalf("%v: %s", err, out)
				}
				b.ReportMetric(command.ProcessState.UserTime().Seconds(), "cpu-s")
			}
		})
	}
}
