package report_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/reportstest"
)

var finder = report.Finder{Links: report.Links{Dictionary: "toy"}}

func ok[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func linkTo(script string) string {
	return ok(report.MakeLink(reportstest.ToyGame(), finder.Links, "http://localhost/", reportstest.Run(script)))
}

func fileOf(script string) string {
	return string(ok(reportstest.ToyGame().Encode(reportstest.Run(script))))
}

func oldLink(text string) string {
	var b bytes.Buffer
	w := ok(flate.NewWriter(&b, flate.BestSpeed))
	ok(io.WriteString(w, text))
	return "#r1." + base64.RawURLEncoding.EncodeToString(ok(&b, w.Close()).Bytes())
}

func gzipped(text string) string {
	var b strings.Builder
	w := gzip.NewWriter(&b)
	ok(io.WriteString(w, text))
	return ok(&b, w.Close()).String()
}

type entry struct {
	zip.FileHeader
	text string
}

func named(name, text string) entry {
	return entry{zip.FileHeader{Name: name, Method: zip.Deflate}, text}
}

// zipped writes an entry that states its size as it is, true or not.
func zipped(entries ...entry) string {
	var b strings.Builder
	w := zip.NewWriter(&b)
	for _, e := range entries {
		create := w.CreateHeader
		if e.UncompressedSize64 > 0 {
			create, e.CompressedSize64 = w.CreateRaw, uint64(len(e.text))
		}
		ok(io.WriteString(ok(create(&e.FileHeader)), e.text))
	}
	return ok(&b, w.Close()).String()
}

// describe lists each report as its name and then its length in ticks, its error, or why it was skipped.
func describe(files ...report.File) string {
	return describeReports(slices.Concat(report.Gather(files)))
}

func describeReports(reports []report.Report) string {
	var lines []string
	for _, r := range reports {
		found, err := report.Read(r, reportstest.ToyGame().Decode)
		switch {
		case r.Skipped != "":
			lines = append(lines, r.Name+" skipped: "+r.Skipped)
		case err != nil:
			lines = append(lines, r.Name+": "+err.Error())
		default:
			lines = append(lines, fmt.Sprint(r.Name, "=", len(found.Frames)))
		}
	}
	return strings.Join(lines, "; ")
}

func TestWhatAFileHolds(t *testing.T) {
	link, file := linkTo("7"), fileOf("5")
	flipped := []byte(link)
	flipped[len(link)-20] ^= 'a' ^ 'A'
	otherGames := ok(report.MakeLink(reportstest.ToyGame(), report.Links{}, "http://localhost/", reportstest.Run("7")))
	for _, c := range []struct{ name, text, want string }{
		{"a.txt", link + " and " + linkTo("8") + "\n" + file, "a.txt#1=5; a.txt#2=7; a.txt#3=8"},
		{"a.txt", link + " once more\n> " + link + " thanks", "a.txt=7"},
		{"a.txt", `{"messages": ["` + link + `"]}`, "a.txt=7"},
		{"a.txt", strings.Replace(file, `"seed"`, `"note": "as in `+link+`", "seed"`, 1), "a.txt=5"},
		{"a.txt", strings.ReplaceAll(link, "_", `\_`) + "\u200b", "a.txt=7"},
		{"a.txt", "100%:" + strings.NewReplacer("#", "%23", ".", "%2E").Replace(link[:40]) + "%5C%e2%80%8b" + link[40:], "a.txt=7"},
		{"a.txt", link[:40] + "=\r\n" + link[40:], "a.txt=7"},
		{"a.txt", "See https://example.org/pull/1#r123456.", "a.txt: there is no replay and no link in it"},
		{"a.txt", "Hi\n\n" + strings.Replace(file, `"seed"`, `seed`, 1), "a.txt: line 15, column 3: not valid JSON"},
		{"a.txt", file[:200], "a.txt: the file is cut off"},
		{"a.txt", "", "a.txt: the file is empty"},
		{"a.txt", link[:len(link)-9], "a.txt: the link is damaged or cut off"},
		{"a.txt", string(flipped), "a.txt: the link is damaged or cut off"},
		{"a.txt", otherGames, "a.txt: the link is damaged, or is of another game"},
		{"a.txt", "#r1.", "a.txt: the link is damaged or cut off"},
		{"a.txt", "#r3.abc", "a.txt: the link is from a newer version"},
		{"a.txt", "#r1." + strings.Repeat("A", 1<<20), "a.txt: the link is longer than the limit of 1 MiB"},
		{"a.txt", oldLink(strings.Repeat(" ", 9<<20)), "a.txt: the link unpacks to more than the limit of 8 MiB"},
		{"a.txt", strings.Repeat(oldLink(strings.Repeat(" ", 8<<20)), 33), "a.txt: it unpacks to more than the limit of 256 MiB"},
		{"a.txt", strings.Repeat("#r1.", 1001), "a.txt: the text has more than the limit of 1000"},
		{"a.txt", strings.Repeat("{}\n", 1001), "a.txt: the text has more than the limit of 1000"},

		{"a.json.gz", file, "a.json.gz: it is not a gzip"},
		{"a.json.gz", gzipped(file)[:99], "a.json.gz: the gzip is damaged or cut off"},
		{"a.zip", file, "a.zip: it is not a zip, or is damaged or cut off"},
		{"a.zip", zipped(named("b.json", file), named("a.json", fileOf("6"))), "a.zip/a.json=6; a.zip/b.json=5"},
		{"a.zip", zipped(named("a.json", file), named("a.json", fileOf("6"))), "a.zip/a.json=5; a.zip/a.json=6"},
		{"a.zip", zipped(named("b.zip", "")), "a.zip: there is no report in this zip; a.zip/b.zip skipped: a zip inside a zip"},
		{"a.zip", zipped(entry{zip.FileHeader{Name: "a.json", Flags: 1}, file}), "a.zip/a.json: the zip has a password"},
		{"a.zip", zipped(entry{zip.FileHeader{Name: "a.json", Method: 9, UncompressedSize64: 9}, file}), "a.zip/a.json: the zip is packed in an unusual way"},
		{"a.zip", zipped(entry{zip.FileHeader{Name: "a.json", UncompressedSize64: 9}, file}), "a.zip/a.json: the zip is damaged"},
		{"a.zip", zipped(entry{zip.FileHeader{Name: "a.json", UncompressedSize64: 65 << 20}, file}), "a.zip/a.json: once unpacked, the file is larger"},
		{"a.zip", zipped(entry{zip.FileHeader{Name: "a.json", UncompressedSize64: 1 << 63}, file}), "a.zip: it unpacks to more than the limit of 256 MiB"},
		{"a.zip", zipped(named("a.json", file), entry{zip.FileHeader{Name: "a.mp4", UncompressedSize64: 1 << 30}, ""}), "a.zip/a.json=5; a.zip/a.mp4 skipped"},
	} {
		if got := describe(finder.Bytes(c.name, []byte(c.text))); !strings.HasPrefix(got, c.want) {
			t.Errorf("%.60q gives\n%.300s, want\n%s", c.text, got, c.want)
		}
	}
}

func TestInADropOnlyALoneFileIsReadWhateverItsName(t *testing.T) {
	drop := fstest.MapFS{"message": {Data: []byte(linkTo("7"))}}
	alone := describe(ok(finder.Dropped(drop))...)
	drop["in/a.json"] = &fstest.MapFile{Data: []byte(fileOf("5"))}
	if together := describe(ok(finder.Dropped(drop))...); alone != "message=7" || together != "in/a.json=5; message skipped: not .json, .txt, .gz or .zip" {
		t.Errorf("alone it gives %q, and with another %q", alone, together)
	}
}

// mustReadWithinLimits fails unless a file gives something, and nothing past the size limit.
func mustReadWithinLimits(t *testing.T, name string, data []byte) {
	reports := finder.Bytes(name, data).Reports()
	if len(reports) == 0 {
		t.Fatal("the file was passed over in silence")
	}
	for _, r := range reports {
		text, _ := report.Read(r, io.ReadAll)
		if len(text) > 3*textfile.MaxBytes/2 || !strings.HasPrefix(r.Name, name) {
			t.Fatalf("%s has %d bytes", r.Name, len(text))
		}
		_, _ = reportstest.ToyGame().Decode(bytes.NewReader(text))
	}
}

func TestALinkKeepsItsBaseButForTheFragment(t *testing.T) {
	for base, want := range map[string]string{
		"https://example.org/a%20b/?v=2#old%20one": "https://example.org/a%20b/?v=2#r2.",
		"http://localhost:8080":                    "http://localhost:8080#r2.",
	} {
		if got, err := finder.Links.To(base, []byte("{}")); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("%s gives %s, %v", base, got, err)
		}
	}
}

func TestAMentionOfALinksVersionIsNoLink(t *testing.T) {
	if reports := finder.Bytes("a.txt", []byte("The #r1. links are long, but not "+linkTo("7"))).Reports(); len(reports) != 1 {
		t.Errorf("there are %d reports", len(reports))
	}
}

func FuzzText(f *testing.F) {
	f.Add([]byte("See (" + linkTo("7 walk=1") + ").\n```\n" + fileOf("5") + "```\n> " + oldLink(fileOf("3"))))
	f.Add([]byte("\xff\xfe#\x00r\x002\x00.\x00"))
	f.Fuzz(func(t *testing.T, data []byte) { mustReadWithinLimits(t, "a.txt", data) })
}

func FuzzGzip(f *testing.F) {
	f.Add([]byte(gzipped(fileOf("5")) + gzipped(linkTo("7"))))
	f.Fuzz(func(t *testing.T, data []byte) { mustReadWithinLimits(t, "a.gz", data) })
}

func FuzzZip(f *testing.F) {
	f.Add([]byte(zipped(named("in/a.json", fileOf("5")), named("b.txt.gz", gzipped(linkTo("7"))), named("__MACOSX/._a.json", "?"))))
	f.Add([]byte(zipped(entry{zip.FileHeader{Name: "a.txt"}, linkTo("7")})))
	f.Fuzz(func(t *testing.T, data []byte) { mustReadWithinLimits(t, "a.zip", data) })
}

// FuzzLink changes a link. That must give an error or the same replay, and never another.
func FuzzLink(f *testing.F) {
	link := linkTo("7 walk=1, 3")
	want := ok(report.Read(finder.Link(link).Reports()[0], io.ReadAll))
	f.Add(uint(40), uint(0), "%20\r\n> ")
	f.Add(uint(len(link)), uint(0), "). Thanks")
	f.Add(uint(60), uint(1), "A")
	f.Fuzz(func(t *testing.T, at, cut uint, insert string) {
		from := min(at, uint(len(link)))
		changed := link[:from] + insert + link[from+min(cut, uint(len(link))-from):]
		for _, r := range finder.Link(changed).Reports() {
			got, err := report.Read(r, reportstest.ToyGame().Decode)
			if err == nil && !bytes.Equal(ok(report.Read(r, io.ReadAll)), want) {
				t.Fatalf("%q opens as %+v", changed, got)
			}
		}
	})
}

func TestALinkOnALevelsSignIsNoReport(t *testing.T) {
	level := `{"rows": [], "sign": "` + linkTo("7") + `"}`
	reports := report.Finder{Links: finder.Links, LevelKeys: []string{"rows"}}.Bytes("a.txt", []byte(level)).Reports()
	if got, err := report.Read(reports[0], io.ReadAll); len(reports) != 1 || string(got) != level {
		t.Errorf("there are %d reports, and the first is %q, %v", len(reports), got, err)
	}
}
