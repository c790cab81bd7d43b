package cli_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"example.com/oncemore/game/cli"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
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
