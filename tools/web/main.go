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

	wasm, err := build(*dir)
	if err != nil {
		log.Fatal(err)
	}
	gzipped := compress(wasm)
	fmt.Printf("Built %s: the game is %.2f MB gzipped\n", *dir, float64(len(gzipped))/1e6)
	if !*buildOnly {
		log.Fatal(serve(*dir, *port, hashedName(wasmName, wasm), gzipped))
	}
}

func compress(data []byte) []byte {
	var gzipped bytes.Buffer
	w := gzip.NewWriter(&gzipped)
	_, _ = w.Write(data) // Writing to a buffer cannot fail.
	_ = w.Close()
	return gzipped.Bytes()
}

func serve(dir string, port int, game string, gzipped []byte) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w; choose another port with -port", err)
	}
	fmt.Printf("Serving http://%s/\n", listener.Addr())
	files := http.FileServer(http.Dir(dir))
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/"+game || !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			files.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/wasm")
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(gzipped) // The browser may have closed the connection.
	}))
}
