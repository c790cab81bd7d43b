package replay

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/textfile"
)

// format is the version of the file's layout.
const format = 1

// checksPerLine is how many ticks' checks share a string. It is few enough that a
// diff of two files shows when they start to differ.
const checksPerLine = 60

// file is a replay as JSON. What a person looks for comes first.
// Its keys match only in lower case, so that an "Outcome" added by hand is not read as "outcome".
type file struct {
	Format  int                   `json:"format,case:strict"`
	Game    fileBuild             `json:"game,case:strict"`
	Date    descriptive[string]   `json:"date,omitzero,case:strict"`
	Note    descriptive[string]   `json:"note,omitzero,case:strict"`
	Marks   descriptive[[]string] `json:"marks,omitzero,case:strict"`
	Outcome Outcome               `json:"outcome,case:strict"`
	Expect  *Ending               `json:"expect,omitempty,case:strict"`
	Seed    string                `json:"seed,case:strict"`
	Setup   json.RawMessage       `json:"setup,case:strict"`
	Inputs  []string              `json:"inputs,case:strict"`
	Checks  fileChecks            `json:"checks,case:strict"`
}

type fileBuild struct {
	Name     string              `json:"name"`
	Version  descriptive[string] `json:"version"`
	Rules    int                 `json:"rules"`
	Platform descriptive[string] `json:"platform"`
	TPS      *descriptive[int]   `json:"tps,omitzero"`
}

type fileChecks struct {
	Hash   string        `json:"hash"`
	Digest string        `json:"digest,omitempty"`
	States []storedState `json:"states,omitempty"`
	Ticks  []string      `json:"ticks,omitempty"`
}

// descriptive is a value for people to read. A value of the wrong type reads as absent, because
// it must never decide whether a file opens.
type descriptive[T any] struct{ value T }

func (d descriptive[T]) MarshalJSON() ([]byte, error) { return textfile.Compact(d.value) }

func (d *descriptive[T]) UnmarshalJSON(data []byte) error {
	var value T
	if textfile.DecodeValue(data, &value) == nil {
		d.value = value
	}
	return nil
}

// Encode returns r as a JSON document. It refuses what Decode would refuse for
// its size.
func (g *Game[S, W]) Encode(r *Replay[S]) ([]byte, error) {
	f, err := g.toFile(r)
	if err != nil {
		return nil, err
	}
	data, err := textfile.Encode(f)
	if err := cmp.Or(err, textfile.CheckSizeUpTo(int64(len(data)), g.maxFileBytes()), g.checkLimits(data)); err != nil {
		return nil, err
	}
	return data, nil
}

// Brief returns r with no checks but its final hash. It still tells exact from
// diverged, though not at which tick, and compresses to a fraction of the size.
func (g *Game[S, W]) Brief(r *Replay[S]) *Replay[S] {
	brief := *r
	brief.checks = checks{hash: r.checks.hash}
	if g.digest(r) == r.checks.digest { // An edited replay stays marked as edited.
		g.withDigest(&brief)
	}
	return &brief
}

func (g *Game[S, W]) toFile(r *Replay[S]) (file, error) {
	if !r.Outcome.Kind.valid() {
		return file{}, fmt.Errorf("an attempt cannot end in %q: a world reports Death or Goal, and tells more in the cause", r.Outcome.Kind)
	}
	setup, err := textfile.Compact(r.Setup)
	if err != nil {
		return file{}, fmt.Errorf("setup: %w", err)
	}
	f := file{
		Format:  format,
		Game:    fileBuild{r.Build.Name, descriptive[string]{r.Build.Version}, r.Build.Rules, descriptive[string]{r.Build.Platform}, writeTPS(r.Build.TPS)},
		Date:    descriptive[string]{r.Date},
		Note:    descriptive[string]{r.Note},
		Marks:   descriptive[[]string]{r.Marks},
		Outcome: r.Outcome,
		Seed:    strconv.FormatUint(r.Seed, 10),
		Setup:   setup,
		Inputs:  g.formatInputs(r.Frames),
		Checks:  fileChecks{r.checks.hash.String(), r.checks.digest.String(), r.checks.states, formatTickChecks(r.checks.ticks)},
	}
	if r.Expect != (Ending{}) {
		f.Expect = &r.Expect
	}
	return f, nil
}

func (g *Game[S, W]) formatInputs(frames []input.Frame) []string {
	lines := input.Lines(frames)
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = g.Actions.FormatLine(line)
	}
	return texts
}

func formatTickChecks(ticks []uint16) []string {
	var lines []string
	for second := range slices.Chunk(ticks, checksPerLine) {
		data := make([]byte, 0, 2*checksPerLine)
		for _, check := range second {
			data = binary.BigEndian.AppendUint16(data, check)
		}
		lines = append(lines, base64.StdEncoding.EncodeToString(data))
	}
	return lines
}
