package reportstest

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// Packing is one way in which reports can be packed.
type Packing string

// The packings. Those up to Link2 compress.
const (
	Zip      Packing = "zip"
	Gzip     Packing = "gzip"
	Link1    Packing = "r1"
	Link2    Packing = "r2"
	Text     Packing = "text"
	Markdown Packing = "Markdown"
	UTF16    Packing = "UTF-16"
	Folder   Packing = "folder"
)

var packings = []Packing{Zip, Gzip, Link1, Link2, Text, Markdown, UTF16, Folder}

func (p Packing) compresses() bool { return slices.Contains([]Packing{Zip, Gzip, Link1, Link2}, p) }
func (p Packing) holdsSeveral() bool {
	return slices.Contains([]Packing{Zip, Text, Markdown, Folder}, p)
}

// Nest is packings inside each other, from the innermost.
type Nest []Packing

func (n Nest) String() string {
	words := make([]string, len(n))
	for i, p := range n {
		words[i] = string(p)
	}
	return strings.Join(words, " in ")
}

// Compresses reports whether any layer does. A nest that does not is as large as what it holds.
func (n Nest) Compresses() bool { return slices.ContainsFunc(n, Packing.compresses) }

// Nests returns every nest of a depth.
func Nests(depth int) (nests []Nest) {
	if depth == 0 {
		return []Nest{nil}
	}
	for _, inner := range Nests(depth - 1) {
		for _, p := range packings {
			nests = append(nests, append(slices.Clone(inner), p))
		}
	}
	return nests
}

// DeepNests are the longest chains that a reader follows to the end.
var DeepNests = []Nest{
	{Link1, Text, Gzip, Zip, Folder},
	{Link2, Text, UTF16, Gzip, Folder, Zip, Folder},
	{Link2, Markdown, Text, Zip, Folder, Folder},
}

// Padded returns JSON of about a size, which a reader takes for a replay until it decodes it.
func Padded(size int) []byte { return []byte(`{"game":` + strings.Repeat(" ", size) + "0}") }

// Pack returns files, by their paths, that hold at least so many copies of a report. The copies are spread
// evenly over the layers that hold several things, so that the layers multiply. With no such layer, each is a file.
func (n Nest) Pack(report []byte, copies int) map[string][]byte {
	layers := len(slices.DeleteFunc(slices.Clone(n), func(p Packing) bool { return !p.holdsSeveral() }))
	each := int(math.Ceil(math.Pow(float64(copies), 1/float64(max(1, layers)))))
	b := bundle{[]string{"a.json"}, report}
	for _, p := range n {
		if p.holdsSeveral() {
			b = b.times(each)
		}
		b = b.packedAs(p)
	}
	if layers == 0 {
		b = b.times(copies)
	}
	files := map[string][]byte{}
	for _, name := range b.names {
		files[name] = b.data
	}
	return files
}

// bundle is files that have the same content.
type bundle struct {
	names []string
	data  []byte
}

func (b bundle) times(n int) bundle {
	var names []string
	for i := range n {
		for _, name := range b.names {
			names = append(names, fmt.Sprint(i, "-", name))
		}
	}
	return bundle{names, b.data}
}

func (b bundle) renamed(rename func(string) string, data []byte) bundle {
	names := make([]string, len(b.names))
	for i, name := range b.names {
		names[i] = rename(name)
	}
	return bundle{names, data}
}

func (b bundle) packedAs(p Packing) bundle {
	asText := func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) + ".txt" }
	link := func(version string, packed []byte) bundle {
		return b.renamed(asText, []byte("https://example.org/#"+version+"."+base64.RawURLEncoding.EncodeToString(packed)))
	}
	message := func(name, before, after string) bundle {
		return bundle{[]string{name}, bytes.Repeat(slices.Concat([]byte(before), b.data, []byte(after)), len(b.names))}
	}
	switch p {
	case Zip:
		return bundle{[]string{"a.zip"}, b.zipped()}
	case Gzip:
		return b.renamed(func(name string) string { return name + ".gz" }, compressed(b.data, gzip.NewWriterLevel))
	case Link1:
		return link("r1", compressed(b.data, flate.NewWriter))
	case Link2:
		return link("r2", compressed(b.data, zlib.NewWriterLevel))
	case Text:
		return message("a.txt", "See:\n", "\n")
	case Markdown:
		return message("a.md", "See:\n```\n", "\n```\n")
	case UTF16:
		return bundle{b.names, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(b.data))}
	case Folder:
		return b.renamed(func(name string) string { return "in/" + name }, b.data)
	}
	panic("unknown packing " + p)
}

// zipped compresses the content only once, however many entries have it.
func (b bundle) zipped() []byte {
	var file bytes.Buffer
	w, packed, sum := zip.NewWriter(&file), compressed(b.data, flate.NewWriter), crc32.ChecksumIEEE(b.data)
	for _, name := range b.names {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, CRC32: sum, CompressedSize64: uint64(len(packed)), UncompressedSize64: uint64(len(b.data))}
		must(must(w.CreateRaw(header)).Write(packed))
	}
	return must(&file, w.Close()).Bytes()
}

func compressed[W io.WriteCloser](data []byte, newWriter func(io.Writer, int) (W, error)) []byte {
	var packed bytes.Buffer
	w := must(newWriter(&packed, flate.BestSpeed))
	must(w.Write(data))
	return must(&packed, w.Close()).Bytes()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
