package plain_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/internal/reports/plain"
)

func TestAGapAddsUpWithTheTwoTimesAsTheyAreShown(t *testing.T) {
	read := func(shown string) time.Duration {
		d, err := time.ParseDuration(strings.Replace(shown, ":", "m", 1) + "s")
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		a, b := random.IntN(20_000), random.IntN(20_000)
		if gap := read(plain.Gap(a, b)); gap != (read(plain.Time(a))-read(plain.Time(b))).Abs() || (gap == 0) != (a == b) {
			t.Fatalf("%s against %s shows a gap of %s", plain.Time(a), plain.Time(b), plain.Gap(a, b))
		}
	}
}
