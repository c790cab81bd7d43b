// Notices writes the licences of everything that is linked into the game for one target.
// Run it from the top of the repository:
//
//	go run ./tools/notices -target windows/amd64 -o THIRD-PARTY-NOTICES.txt
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
)

func main() {
	target := flag.String("target", runtime.GOOS+"/"+runtime.GOARCH, "the `GOOS/GOARCH` that the game is built for")
	out := flag.String("o", "THIRD-PARTY-NOTICES.txt", "the `file` to write")
	flag.Parse()
	log.SetFlags(0)

	text, err := notices(".", *target)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(*out, []byte(text), 0o644); err != nil {
		log.Fatal(err)
	}
}

// notices returns the whole text for the program in dir.
func notices(dir, target string) (string, error) {
	parts, err := linkedParts(dir, target)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	fmt.Fprintf(&b, "Third-party notices for Once More (%s)\n\nThe game contains these works. Their licences follow.\n\n", target)
	for _, p := range parts {
		fmt.Fprintf(&b, "  %s %s\n", p.name, p.version)
	}
	rule := strings.Repeat("=", 80)
	for _, p := range parts {
		texts, err := p.texts()
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&b, "\n%s\n%s %s\n%s\n", rule, p.name, p.version, rule)
		for _, t := range texts {
			fmt.Fprintf(&b, "\n--- %s ---\n\n%s\n", t.title, strings.Trim(t.body, "\r\n"))
		}
	}
	return b.String(), nil
}
