package game

import (
	"testing"
	"testing/fstest"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/reportstest"
)

func TestWhatUnpacksPastTheLimitIsRefusedHoweverItComes(t *testing.T) {
	const limit, copies = "more than the limit of 256 MiB", 36
	large := reportstest.Padded(8<<20 - 99)
	zip := reportstest.Nest{reportstest.Link1, reportstest.Text, reportstest.Zip}.Pack(large, copies)["a.zip"]
	var links []report.File // Each is within every limit by itself.
	for name, data := range (reportstest.Nest{reportstest.Link1}).Pack(large, copies) {
		links = append(links, catalog.Finder().Bytes(name, data))
	}
	address := "#r1." + string(reportstest.Nest{reportstest.Link1, reportstest.Text}.Pack(large, copies)["a.txt"])

	r := startInBrowser(t, inMemory(), Options{})
	r.drop(fstest.MapFS{"a.zip": {Data: zip}})
	r.complains("Cannot open the file", limit)
	r.err.Reset()
	r.page.(*browser).status.Chosen = links
	r.settle()
	r.complains("Cannot open the file", limit)
	r.goTo(address)
	r.complains("Cannot open the link", limit)
	r.in("the title")
}
