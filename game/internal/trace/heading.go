package trace

import (
	"io"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

// Heading is what a list shows of a replay. Its fields lie as they do in the file.
type Heading struct {
	Format  int            `json:"format,case:strict"`
	Game    replay.Build   `json:"game,case:strict"`
	Date    string         `json:"date,case:strict"`
	Marks   []string       `json:"marks,case:strict"`
	Outcome replay.Outcome `json:"outcome,case:strict"`
	Setup   struct {
		Level struct {
			Name string `json:"name"`
		} `json:"level"`
		Start   *struct{}     `json:"start"`
		Earlier world.Earlier `json:"earlier"`
	} `json:"setup,case:strict"`
	Checks struct {
		Hash replay.Hash `json:"hash"`
	} `json:"checks,case:strict"`
}

// Heading reads only what a list needs, which is many times quicker than Read. It does not notice a fault
// in the level or the inputs. A file that is not plainly one of this game's replays is read in full.
func (s Source) Heading() (h Heading, _ error) {
	if s.skim != nil {
		h, err := s.skim()
		if err == nil && h.Format == 1 && h.Game.Name == world.Game().Name && h.Game.Rules <= world.Rules && h.Outcome.Kind != "" && h.Checks.Hash != 0 {
			return h, nil
		}
	}
	r, err := s.Read()
	if err != nil {
		return h, err
	}
	h.Date, h.Marks, h.Outcome, h.Setup.Level.Name, h.Checks.Hash = r.Date, r.Marks, r.Outcome, r.Setup.Level.Name, r.Hash()
	h.Setup.Earlier = r.Setup.Earlier
	if r.Setup.Start != nil {
		h.Setup.Start = &struct{}{}
	}
	return h, nil
}

// Ticks returns the time that a list shows: for a win the level's time, which counts its earlier selves, and
// otherwise the attempt's own length.
func (h *Heading) Ticks() int {
	if h.Outcome.Kind == replay.Goal {
		return h.Setup.Earlier.Ticks() + h.Outcome.Tick
	}
	return h.Outcome.Tick
}

// maxSkimmed is the size of the largest file that is skimmed. Only a full read applies the limits of a replay's parts.
const maxSkimmed = 1 << 20

func skim(from io.Reader) (h Heading, _ error) {
	data, err := textfile.ReadUpTo(from, maxSkimmed)
	if err != nil {
		return h, err
	}
	err = textfile.DecodeValue(data, &h)
	return h, err
}
