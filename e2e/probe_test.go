//go:build e2e

package e2e

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
)

//go:embed testdata/probe.js
var probeScript string

// smallView makes the game 320×180 in a window of any size, since software rendering pays for every pixel.
const smallView = "body { width: 320px !important; height: 180px !important }"

// probe serves the site with a script that lets a test see into the page, in any browser. WebDriver
// will not do: it takes the place of the file chooser, and in WebKit its scripts count as the user's gestures.
type probe struct {
	site    string
	console transcript

	mu       sync.Mutex
	question string
	askedOf  string // The page that has taken the question.
	answer   *string
}

func newProbe(t *testing.T) *probe {
	serve(t)
	p, routes := &probe{}, http.NewServeMux()
	index := strings.Replace(readText(t, binaries+"/site/index.html"), "</head>", "<script>"+probeScript+"</script><style>"+smallView+"</style></head>", 1)
	routes.Handle("/", http.FileServer(http.Dir(binaries+"/site")))
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, index) })
	routes.HandleFunc("POST /probe", p.exchange)
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	p.site = server.URL + "/"
	return p
}

// exchange takes a page's report, and replies with the next question.
func (p *probe) exchange(w http.ResponseWriter, r *http.Request) {
	var report struct {
		Page   string
		Lines  []string
		Answer *string
	}
	if json.NewDecoder(r.Body).Decode(&report) != nil {
		return
	}
	for _, line := range report.Lines {
		fmt.Fprintln(&p.console, line)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.question == "":
	case p.askedOf == "":
		p.askedOf = report.Page
		fmt.Fprint(w, p.question)
	case p.askedOf != report.Page:
		p.question, p.answer = "", new("the page has gone")
	case report.Answer != nil:
		p.question, p.answer = "", report.Answer
	}
}

// ask returns the value of a script, or what it throws.
func (p *probe) ask(t *testing.T, script string) (answer string) {
	t.Helper()
	p.mu.Lock()
	p.question, p.askedOf, p.answer = script, "", nil
	p.mu.Unlock()
	eventually(t, "the page to answer "+script, func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.answer != nil {
			answer = *p.answer
		}
		return p.answer != nil
	})
	return answer
}
