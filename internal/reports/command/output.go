package command

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/replay"
)

// Output is the file that a command writes. The zero Output means that there is no such file.
type Output struct {
	Path     string
	streamed bool // The output is standard output.
}

// AddFlag gives cmd the flag -o.
func (o *Output) AddFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVarP(&o.Path, "output", "o", "", usage)
}

// Check refuses, before any work is done, an output that cannot be written or
// that would replace an input.
func (o *Output) Check(cmd *cobra.Command, inputs ...string) error {
	o.streamed = o.Path == "-"
	if o.Path == "" || o.streamed {
		return nil
	}
	if info, err := os.Stat(filepath.Dir(o.Path)); err != nil || !info.IsDir() {
		return fmt.Errorf("%s: there is no folder %s", o.Path, filepath.Dir(o.Path))
	}
	existing, _ := os.Stat(o.Path) // Usually the file does not exist yet.
	if existing == nil {
		return nil
	}
	if existing.IsDir() {
		return fmt.Errorf("%s is a folder: name a file to write", o.Path)
	}
	for _, input := range inputs {
		info, _ := os.Stat(input)
		if input == report.Stdin {
			info = fileBehind(cmd.InOrStdin())
		}
		if existing.Mode().IsRegular() && os.SameFile(info, existing) {
			return fmt.Errorf("%s is an input too: write to another file", o.Path)
		}
	}
	// /dev/stdout may lead to a file that the shell is appending to, which must not be replaced.
	if out, ok := cmd.OutOrStdout().(*watchedWriter); ok && os.SameFile(fileBehind(out.Writer), existing) {
		o.streamed = true
	}
	return nil
}

// fileBehind describes the file behind a standard stream, or returns nil.
func fileBehind(stream any) fs.FileInfo {
	file, _ := stream.(*os.File)
	info, _ := file.Stat()
	return info
}

// Write writes the whole output, or none of it.
func (o *Output) Write(cmd *cobra.Command, data []byte) error {
	if o.streamed {
		_, err := cmd.OutOrStdout().Write(data)
		return err
	}
	return About(o.Path, storage.WriteFile(o.Path, data))
}

// WriteReplay writes r to the output.
func (a App[S, W]) WriteReplay(cmd *cobra.Command, out *Output, r *replay.Replay[S]) error {
	data, err := a.Game.Encode(r)
	if err != nil {
		return err
	}
	return out.Write(cmd, data)
}

// writeAndDescribe writes r to the output, and prints the file's name with a description.
func (a App[S, W]) writeAndDescribe(cmd *cobra.Command, out *Output, r *replay.Replay[S], description string) error {
	if err := a.WriteReplay(cmd, out, r); err != nil {
		return err
	}
	fmt.Fprintf(out.Words(cmd), "%s: %s\n", plain.Text(out.Path), description)
	return nil
}

// Words returns the stream for a command's messages. That is standard error if the output file is standard output.
func (o *Output) Words(cmd *cobra.Command) io.Writer {
	if o.streamed {
		return cmd.ErrOrStderr()
	}
	return cmd.OutOrStdout()
}
