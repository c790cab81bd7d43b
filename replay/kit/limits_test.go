package kit

import (
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oncemore/internal/reports/reportstest"
)

func TestADropThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	nest := reportstest.Nest{reportstest.Link1, reportstest.Text, reportstest.Zip}
	r := play(t)
	r.dropped = fstest.MapFS{"a.zip": {Data: nest.Pack(reportstest.Padded(8<<20-99), 36)["a.zip"]}}
	r.wait(3)
	if !r.gameHasWindow() || !strings.Contains(r.printed.String(), "a.zip: it unpacks to more than the limit of 256 MiB") {
		t.Errorf("it prints %q", r.printed.String())
	}
}
