package cli_test

import (
	"archive/zip"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/internal/reports/reportstest"
)

// BenchmarkRefusal gives the real binary every nest of packings, past the limit, under a cap of 512 MB.
// It fails unless each is refused. The figures are the process's processor time and peak memory.
func BenchmarkRefusal(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "oncemore")
	if out, err := exec.Command("go", "build", "-o", binary, "example.com/oncemore").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	file, _, _ := sample()
	for _, nest := range slices.Concat(reportstest.Nests(1), reportstest.Nests(2), reportstest.DeepNests) {
		if !nest.Compresses() {
			continue
		}
		for _, copies := range []int{40, 20_000} {
			b.Run(fmt.Sprint(copies, " of ", nest), func(b *testing.B) {
				_, _, status := oncemore("", "verify", layOut(b, nest.Pack([]byte(file), 2)))
				want := "than the limit of"
				if status != 0 { // The reader does not follow this nest, so it never comes near the limit.
					want = ""
				}
				measureRefusal(b, binary, layOut(b, nest.Pack(reportstest.Padded(300<<20/copies), copies)), want)
			})
		}
	}
	costly := costlyContents()
	for _, name := range slices.Sorted(maps.Keys(costly)) {
		b.Run(name, func(b *testing.B) { measureRefusal(b, binary, layOut(b, costly[name]()), "than the limit of") })
	}
}

// costlyContents makes files that are past the limit, and also as slow to search or to inflate as they can be.
func costlyContents() map[string]func() map[string][]byte {
	const large = 60 << 20
	in := func(nest reportstest.Nest, copies int, content func() []byte) func() map[string][]byte {
		return func() map[string][]byte { return nest.Pack(content(), copies) }
	}
	repeated := func(start, piece string) func() []byte {
		return func() []byte { return []byte(start + strings.Repeat(piece, large/len(piece))) }
	}
	noise := func(letters string, size int) []byte {
		random, text := rand.New(rand.NewPCG(1, 2)), make([]byte, size)
		for i := range text {
			text[i] = letters[random.IntN(len(letters))]
		}
		return text
	}
	tiny := func() []byte { return []byte("0") }
	texts := reportstest.Nest{reportstest.Text, reportstest.Gzip}
	zippedTexts := func(text []byte) map[string][]byte {
		packed, entries := string(texts.Pack(text, 1)["a.txt.gz"]), files{}
		for n := range 6 {
			entries[fmt.Sprint(n, ".txt.gz")] = packed
		}
		return map[string][]byte{"a.zip": []byte(zipped(entries))}
	}
	cases := map[string]func() map[string][]byte{
		"noise":              in(reportstest.Nest{reportstest.Gzip}, 6, func() []byte { return noise("ab", large) }),
		"empty gzip members": func() map[string][]byte { return map[string][]byte{"a.zip": emptyMembers(large)} },
		"keys in a named text": in(texts, 1, func() []byte {
			link := reportstest.Nest{reportstest.Link1, reportstest.Text}.Pack(reportstest.Padded(8<<20-99), 32)["a.txt"]
			return slices.Concat(repeated("{", `"abc":0,`)(), []byte("\"a\":0}\n"), link)
		}),
		"tiny links": in(reportstest.Nest{reportstest.Link2, reportstest.Text, reportstest.Zip}, 900*900, tiny),
		"tiny gzips": in(reportstest.Nest{reportstest.Gzip, reportstest.Zip, reportstest.Folder}, 400*400, tiny),
		"a full zip of UTF-16 that grows": func() map[string][]byte {
			return map[string][]byte{"a.zip": beside(zippedTexts(repeated("\xff\xfe", "NN")())["a.zip"], large)}
		},
		"a full zip": func() map[string][]byte {
			return map[string][]byte{"a.zip": beside(zippedTexts(repeated("", "a")())["a.zip"], large)}
		},
	}
	for name, piece := range map[string]string{"escapes": "%41", "marks": " #r1", "lines": "\n", "breaks": "\u200b", "values": "0,"} {
		cases["texts of "+name] = func() map[string][]byte { return zippedTexts(repeated(`{"a":[`, piece)()) }
	}
	return cases
}

func emptyMembers(size int) []byte {
	members, entries := strings.Repeat(gzipped(""), size/len(gzipped(""))), files{}
	for n := range 5 {
		entries[fmt.Sprint(n, ".json.gz")] = members
	}
	return []byte(zipped(entries))
}

// beside adds to a zip a stored file that is no report.
func beside(archive []byte, size int) []byte {
	var packed strings.Builder
	w := zip.NewWriter(&packed)
	for _, entry := range ok(zip.NewReader(strings.NewReader(string(archive)), int64(len(archive)))).File {
		ok(0, w.Copy(entry))
	}
	ok(ok(w.CreateHeader(&zip.FileHeader{Name: "film.mp4"})).Write(make([]byte, size)))
	return []byte(ok(&packed, w.Close()).String())
}

// layOut writes files into a new folder. It returns the path of the folder, or of the file if there is only one.
func layOut(b *testing.B, contents map[string][]byte) string {
	dir := b.TempDir()
	for name, data := range contents {
		path := filepath.Join(dir, name)
		ok(0, os.MkdirAll(filepath.Dir(path), 0o755))
		ok(0, os.WriteFile(path, data, 0o644))
		if len(contents) == 1 {
			return path
		}
	}
	return dir
}

func measureRefusal(b *testing.B, binary, path, want string) {
	var slowest time.Duration
	var peak int
	for b.Loop() {
		var out strings.Builder
		cmd := exec.Command("sh", "-c", `ulimit -d 524288 && exec "$0" verify "$1"`, binary, path)
		cmd.Stdout, cmd.Stderr, cmd.Env = &out, &out, []string{}
		ok(0, cmd.Start())
		peak = max(peak, peakKilobytes(cmd))
		slowest = max(slowest, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
		if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(out.String(), want) || strings.Contains(out.String(), "goroutine ") {
			b.Fatalf("%v\n%.500s", cmd.ProcessState, out.String())
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slowest.Seconds(), "CPU-s")
	b.ReportMetric(float64(peak)/1024, "peak-MB")
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+)`)

// peakKilobytes waits for a process. It samples /proc, since the peak in a child's usage includes that of its parent.
func peakKilobytes(cmd *exec.Cmd) (peak int) {
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for {
		select {
		case <-done:
			return peak
		case <-time.After(2 * time.Millisecond):
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)) // It may have just ended.
			if found := highWaterMark.FindSubmatch(status); found != nil {
				peak = ok(strconv.Atoi(string(found[1])))
			}
		}
	}
}
