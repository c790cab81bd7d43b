// Web builds the game as a static site, and serves it on localhost.
// Run it from the top of the repository.
package main

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

func main() {
	dir := flag.String("o", filepath.Join("dist", "web"), "the folder to build the site in")
	port := flag.Int("port", 8080, "the port to serve on; 0 takes any free one")
	buildOnly := flag.Bool("build", false, "build the site, and do not serve it")
	flag.Parse()
	log.SetFlags(0)

	gzipped, err := build(*dir)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Built %s: the game is %.1f MB gzipped\n", *dir, float64(len(gzipped))/1e6)
	if !*buildOnly {
		log.Fatal(serve(*dir, *port, gzipped))
	}
}

// build writes the site, and returns the game gzipped.
func build(dir string) ([]byte, error) {
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "oncemore.wasm"), ".")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return nil, fmt.Errorf("compiling the game (run this from the top of the repository): %w", err)
	}
	wasm, err := os.ReadFile(filepath.Join(dir, "oncemore.wasm"))
	if err != nil {
		return nil, err
	}
	if err := copyPage(dir, len(wasm)); err != nil {
		return nil, err
	}
	notices := exec.Command("go", "run", "./tools/notices", "-target", "js/wasm", "-o", filepath.Join(dir, "notices.txt"))
	notices.Stderr = os.Stderr
	if err := notices.Run(); err != nil {
		return nil, fmt.Errorf("writing the third-party notices: %w", err)
	}
	var gzipped bytes.Buffer
	w := gzip.NewWriter(&gzipped)
	if _, err := w.Write(wasm); err != nil {
		return nil, err
	}
	err = w.Close()
	return gzipped.Bytes(), err
}

// copyPage copies every file of internal/shell/web/page, and the script that Go's wasm needs, into dir.
func copyPage(dir string, wasmSize int) error {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	files, err := filepath.Glob(filepath.Join("internal", "shell", "web", "page", "*"))
	if err != nil {
		return err
	}
	files = append(files, filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	for _, from := range files {
		data, err := os.ReadFile(from)
		if err != nil {
			return err
		}
		// The page's progress bar needs the uncompressed size, which a compressing server does
		// not send.
		data = bytes.ReplaceAll(data, []byte("WASM_SIZE"), []byte(strconv.Itoa(wasmSize)))
		if err := os.WriteFile(filepath.Join(dir, filepath.Base(from)), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func serve(dir string, port int, gzipped []byte) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w; choose another port with -port", err)
	}
	fmt.Printf("Serving http://%s/\n", listener.Addr())
	files := http.FileServer(http.Dir(dir))
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/oncemore.wasm" || !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			files.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/wasm")
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(gzipped) // The browser may have closed the connection.
	}))
}
