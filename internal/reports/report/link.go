package report

import (
	"bytes"
	"cmp"
	"compress/flate"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"strings"

	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

// Links is how one game's replays go in the fragment of a URL, so that no server
// has to keep anything. A fragment is its version and then the brief form of the
// replay: compact JSON, compressed and in URL-safe base64.
type Links struct {
	// Dictionary is text that the game's replays have in common, which a link then
	// need not carry. Old links need the same dictionary to open, so it can never change.
	Dictionary string
}

// The versions of a link.
const (
	deflated       = "r1."
	withDictionary = "r2." // The checksums of zlib also detect a damaged link.
)

// commonDictionary is the part of the dictionary that every game has. It can never change either.
const commonDictionary = `"marks":["slowed","taken over","recovered"],"expect":{"kind":"goal"},` +
	`{"kind":"crash","message":"the game hung runtime error: index out of range [] with length ","in":"step","stack":[` +
	`"windows/amd64"},"darwin/arm64"},"js/wasm"},{"kind":"stopped",` +
	`{"format":1,"game":{"name":"","version":"1.0.0","rules":1,"platform":"linux/amd64"},"date":"2027-01-01T00:00:00Z",` +
	`"note":"","outcome":{"kind":"death","tick":1,"cause":"","place":""},"seed":"1","setup":{},"inputs":["],"checks":{"hash":"","digest":""}}`

func (l Links) dictionary() []byte { return []byte(commonDictionary + l.Dictionary) }

// The limits of a link. Browsers take URLs of about twice maxFragment.
const (
	maxFragment = 1 << 20
	maxInflated = 8 << 20
	// ChatLimit is the length of the longest message that some chats take.
	ChatLimit = 2000
)

var (
	errTooLong    = errors.New("it is too long for a link: send the file")
	errDamaged    = errors.New("the link is damaged or cut off: copy the whole of it again, or ask for the file")
	errNoFragment = errors.New("there is no replay in this address: it is cut off before or in its # part, or leads to a file that you must download first")
)

// MakeLink returns the link to r in the web build at base.
func MakeLink[S any, W replay.World[W]](game *replay.Game[S, W], l Links, base string, r *replay.Replay[S]) (string, error) {
	file, err := game.Encode(game.Brief(r))
	if err != nil {
		return "", err
	}
	return l.To(base, file)
}

// To returns the link that holds a JSON file.
func (l Links) To(base string, file []byte) (string, error) {
	address, err := url.Parse(base)
	if err != nil {
		return "", err
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, file); err != nil {
		return "", err
	}
	if compact.Len() > maxInflated {
		return "", errTooLong
	}
	packed, err := l.compress(compact.Bytes())
	if err != nil {
		return "", err
	}
	// The extra zero makes a link end in A, and never in the - or _ that a chat would cut off.
	address.Fragment = withDictionary + base64.RawURLEncoding.EncodeToString(append(packed, 0))
	if len(address.Fragment) > maxFragment {
		return "", errTooLong
	}
	return address.String(), nil
}

func (l Links) compress(text []byte) ([]byte, error) {
	level := zlib.BestCompression
	if len(text) > 64<<10 { // The best compression would take seconds, and the link is long anyway.
		level = zlib.DefaultCompression
	}
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevelDict(&packed, level, l.dictionary()) // Only an invalid level is an error.
	_, err := packer.Write(text)
	err = cmp.Or(err, packer.Close())
	return packed.Bytes(), err
}

var (
	versionMark = regexp.MustCompile(`#r\d\d?\.`)
	// mention matches a version mark that is a word of a sentence, and so starts no link.
	mention = regexp.MustCompile(`\s#r\d\d?\. `)
	// percentEscapes finds the escapes in a text, which may also have a plain "100%".
	percentEscapes = regexp.MustCompile(`(?:%[[:xdigit:]]{2})+`)
	// wrapping is what mail, chats and terminals put into a long link: line breaks,
	// quote marks, Markdown escapes and invisible places to break.
	wrapping = strings.NewReplacer(" ", "", "\t", "", "\r", "", "\n", "", ">", "", "=", "", `\`, "", "\u00a0", "", "\u00ad", "", "\u200b", "")
)

// unwrap restores the links in a text. The result starts with #, since a fragment may come without its address.
func unwrap(text string) string {
	return "#" + wrapping.Replace(percentEscapes.ReplaceAllStringFunc(text, func(escapes string) string {
		decoded, _ := url.PathUnescape(escapes) // The pattern matches only valid escapes.
		return decoded
	}))
}

// findIn returns the replay of each distinct link in text. Removing spaces joins the words after
// a link to it. That does no harm, since a compressed stream marks its own end.
func (l Links) findIn(text string) (found []opener, err error) {
	text = unwrap(mention.ReplaceAllString(text, "."))
	marks := versionMark.FindAllStringIndex(text, maxPerText+1)
	if len(marks) > maxPerText {
		return nil, errTooMany
	}
	seen, total := map[string]bool{}, 0
	for _, mark := range marks {
		version, rest := text[mark[0]+1:mark[1]], text[mark[1]:]
		data, err := l.inflate(version, rest[:len(rest)-len(strings.TrimLeft(rest, base64Letters))])
		total += len(data)
		switch {
		case total > textfile.MaxBytes:
			return nil, fmt.Errorf("its links unpack to more than the limit of %d MiB", textfile.MaxBytes>>20)
		case err != nil:
			found = append(found, openError(err))
		case !seen[string(data)]:
			seen[string(data)] = true
			found = append(found, openBytes(data))
		}
	}
	return found, nil
}

const base64Letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

// inflate decodes one link. Even with an error it returns what it has inflated, which counts towards the limit of a text.
func (l Links) inflate(version, letters string) (data []byte, err error) {
	if len(version)+len(letters) > maxFragment {
		return nil, fmt.Errorf("the link is longer than the limit of %d MiB", maxFragment>>20)
	}
	packed, _ := base64.RawURLEncoding.DecodeString(letters) // Only a surplus last letter can fail, and the bytes before it are still returned.
	var text io.Reader
	switch version {
	case deflated:
		text = flate.NewReader(bytes.NewReader(packed))
	case withDictionary:
		text, err = zlib.NewReaderDict(bytes.NewReader(packed), l.dictionary())
	default:
		return nil, errors.New("the link is from a newer version of the game")
	}
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(text, maxInflated+1))
	}
	switch {
	case errors.Is(err, zlib.ErrDictionary):
		return nil, errors.New("the link is damaged, or is of another game")
	case err != nil:
		return data, errDamaged
	case len(data) > maxInflated:
		return data, fmt.Errorf("the link unpacks to more than the limit of %d MiB", maxInflated>>20)
	}
	return data, nil
}
