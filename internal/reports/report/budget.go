package report

import (
	"errors"
	"io"
)

// maxUnpacked is the budget for all that arrives together: an argument of a command, a drop or a choice of files.
// One budget covers every layer of packing, since separate limits would multiply.
const maxUnpacked = 256 << 20

// Unpacked bytes count as themselves. These charge for the work and the memory that they do not measure.
const (
	// packedWeight is for each byte that is inflated from. A stream of empty blocks takes time and yields nothing.
	packedWeight = 3
	// partCost is for each entry of a zip, and each link or object in a text.
	partCost = 2 << 10
	// streamCost is for each gzip and each link, which needs an inflater of its own.
	streamCost = 4 << 10
	// nameWeight is for each byte of a part's name, which stays in memory.
	nameWeight = 4
)

var errOverBudget = errors.New("the budget for unpacking has run out")

// budget is the number of bytes that may still be unpacked. Once it has refused a charge, it refuses every other.
type budget struct {
	left int64
	over bool
}

func (b *budget) spend(bytes int64) error {
	b.over = b.over || bytes > b.left
	if b.over {
		return errOverBudget
	}
	b.left -= bytes
	return nil
}

func (b *budget) spendOnPart(name string) error {
	return b.spend(partCost + nameWeight*int64(len(name)))
}

// meter returns a reader that charges weight for each byte of from, and fails when the budget runs out.
func (b *budget) meter(from io.Reader, weight int64) io.Reader { return metered{from, b, weight} }

type metered struct {
	from   io.Reader
	budget *budget
	weight int64
}

func (m metered) Read(p []byte) (int, error) {
	n, err := m.from.Read(p)
	if over := m.budget.spend(int64(n) * m.weight); over != nil {
		return 0, over
	}
	return n, err
}
