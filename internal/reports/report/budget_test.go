package report_test

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/reportstest"
)

// smallLimit stands for the real budget, with which BenchmarkRefusal in game/cli runs the same nests.
const smallLimit = 1 << 20

func dropOf(files map[string][]byte) []report.File {
	drop := fstest.MapFS{}
	for name, data := range files {
		drop[name] = &fstest.MapFile{Data: data}
	}
	return ok(finder.Dropped(drop))
}

// opens reports whether the reader follows a nest to the report inside it. The padding keeps a compressor
// from storing a short link as it is, where any text around it would show it.
func opens(nest reportstest.Nest) bool {
	reports, _ := report.Gather(dropOf(nest.Pack([]byte(`{"padding": "`+strings.Repeat("x", 64<<10)+`",`+fileOf("5")[1:]), 2)))
	return slices.ContainsFunc(reports, func(r report.Report) bool {
		_, err := report.Read(r, reportstest.ToyGame().Decode)
		return err == nil
	})
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestEveryNestOfPackingsIsRefusedOncePastTheLimit(t *testing.T) {
	for _, nest := range slices.Concat(reportstest.Nests(1), reportstest.Nests(2), reportstest.Nests(3), reportstest.DeepNests) {
		if !nest.Compresses() {
			continue
		}
		isFollowed := opens(nest)
		if len(nest) > 3 && !isFollowed {
			t.Errorf("%s does not open", nest)
		}
		shapes := []int{1, 16, 400} // One large report, some, and many small ones.
		if len(nest) == 3 && isFollowed {
			shapes = []int{16}
		} else if len(nest) == 3 {
			continue
		}
		for _, copies := range shapes {
			files := dropOf(nest.Pack(reportstest.Padded(2*smallLimit/copies), copies))
			reports, _ := report.GatherUpTo(smallLimit, files)
			var yielded int64
			var refusal error
			for _, r := range reports {
				n, err := report.Read(r, func(from io.Reader) (int64, error) { return io.Copy(io.Discard, from) })
				yielded, refusal = yielded+n, err
			}
			if isFollowed && (len(reports) != 1 || !strings.Contains(fmt.Sprint(refusal), "more than the limit of 1 MiB")) {
				t.Errorf("%d of %s give %d reports, and %v", copies, nest, len(reports), refusal)
			}
			if yielded > smallLimit {
				t.Errorf("%d of %s yield %d bytes", copies, nest, yielded)
			}
		}
	}
}

// Each layer allocates for what it unpacks, so that measures the work without trusting the budget's own count.
func TestTheWorkOfARefusalDoesNotGrowWithWhatIsPastTheLimit(t *testing.T) {
	for _, nest := range slices.Concat(reportstest.Nests(2), reportstest.DeepNests) {
		if !nest.Compresses() || !opens(nest) {
			continue
		}
		work := func(copies int) (allocated uint64, size int) {
			packed := nest.Pack(reportstest.Padded(smallLimit/8), copies)
			for data := range maps.Values(packed) {
				size += len(data)
			}
			files := dropOf(packed)
			return allocatedBy(func() { report.GatherUpTo(smallLimit, files) }), size
		}
		twice, _ := work(16)
		if far, size := work(128); far > twice+8*smallLimit+8*uint64(size) {
			t.Errorf("%s allocates %d bytes at twice the limit, and %d at 16 times", nest, twice, far)
		}
	}
}

func TestAStreamThatYieldsNothingStillCounts(t *testing.T) {
	emptyMembers := strings.Repeat(gzipped(""), smallLimit/40)
	for name, text := range map[string]string{"a.json.gz": emptyMembers, "a.zip": zipped(named("a.txt.gz", emptyMembers))} {
		reports, _ := report.GatherUpTo(smallLimit, []report.File{finder.Bytes(name, []byte(text))})
		if _, err := report.Read(reports[0], io.ReadAll); !strings.Contains(fmt.Sprint(err), "more than the limit") {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestABombInAFolderLeavesTheOtherReportsTheirBudget(t *testing.T) {
	bomb := reportstest.Nest{reportstest.Link1, reportstest.Text, reportstest.Zip}.Pack(reportstest.Padded(smallLimit/2), 16)["a.zip"]
	reports, _ := report.GatherUpTo(smallLimit, dropOf(map[string][]byte{
		"a.txt": []byte(linkTo("5")), "b.zip": bomb, "c.json": []byte(fileOf("6")), "d.zip": []byte(zipped(named("e.json.gz", gzipped(fileOf("7"))))),
	}))
	want := "a.txt=5; b.zip: with the files beside it, it unpacks to more than the limit of 1 MiB: open fewer at a time; c.json=6; d.zip/e.json.gz=7"
	if got := describeReports(reports); got != want {
		t.Errorf("it gives %s", got)
	}
}

func TestListedReportsDoNotHoldWhatTheyUnpackTo(t *testing.T) {
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const size, copies = 1 << 20, 16
	for _, inner := range []reportstest.Packing{reportstest.Link1, reportstest.Gzip, reportstest.UTF16} {
		files := dropOf(reportstest.Nest{inner, reportstest.Zip, reportstest.Folder}.Pack(reportstest.Padded(size), copies))
		before := heap()
		reports, _ := report.Gather(files)
		if held := heap() - before; len(reports) != copies || held > 2*size {
			t.Errorf("%d reports in %s hold %d bytes", len(reports), inner, held)
		}
		runtime.KeepAlive(reports)
	}
}

func TestReportsCanBeReadInAnyOrder(t *testing.T) {
	text := func(a, b string) string { return fileOf(a) + "and\n" + fileOf(b) }
	reports, _ := report.Gather(dropOf(map[string][]byte{
		"a.zip": []byte(zipped(named("a.txt", text("1", "2")), named("b.txt.gz", gzipped(text("3", "4"))))),
		"b.zip": []byte(zipped(named("a.json", fileOf("5")), named("b.txt", linkTo("6")))),
	}))
	for _, i := range []int{5, 0, 4, 2, 1, 3, 0} {
		if r, err := report.Read(reports[i], reportstest.ToyGame().Decode); err != nil || len(r.Frames) != i+1 {
			t.Errorf("%s gives %v, %v", reports[i].Name, r, err)
		}
	}
}

func TestAFileThatShrinksAfterItWasListedSaysSo(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) { ok(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)) }
	for _, name := range []string{"a", "b"} {
		write(name+".txt", fileOf("5"))
		write(name+".zip", zipped(named("a.json", fileOf("5"))))
	}
	reports, _ := report.Gather(finder.Find([]string{dir}, nil))
	write("a.txt", "")
	write("a.zip", zipped())
	for _, r := range reports[:2] {
		if _, err := report.Read(r, io.ReadAll); !strings.Contains(fmt.Sprint(err), "has changed") {
			t.Errorf("%s gives %v", r.Name, err)
		}
	}
}

func TestFiveThousandReportsOfTheUsualSizeAreWithinTheLimit(t *testing.T) {
	const scale = 50 // Both the limit and the number are divided by this.
	demo := ok(os.ReadFile("../../../replays/demos/08-line-of-fire.json"))
	for _, nest := range []reportstest.Nest{
		{reportstest.Zip}, {reportstest.Gzip, reportstest.Folder}, {reportstest.Gzip, reportstest.Zip}, {reportstest.Link2, reportstest.Folder},
	} {
		reports, _ := report.GatherUpTo(256<<20/scale, dropOf(nest.Pack(demo, 5000/scale)))
		if last, err := report.Read(reports[len(reports)-1], io.ReadAll); len(reports) != 5000/scale || !bytes.Equal(last, demo) {
			t.Errorf("%s gives %d reports, and %v", nest, len(reports), err)
		}
	}
}
