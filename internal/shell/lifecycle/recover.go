package lifecycle

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"
	"strings"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/canvas"
)

// Recover saves, in the background, the attempts that earlier runs have left in their logs.
// It then calls done with their files, and with the last run's incident if that ended badly.
func (l *Lifecycle[S, W]) Recover(done func([]storage.File, *recording.Incident[S])) {
	l.Saves.Do(func() func() {
		output, _ := storage.File{Folder: l.data, Name: crashOutput}.Read() // There is none at the first start.
		recoverLogs := l.Archive.Recover
		if len(output) > 0 {
			recoverLogs = l.Archive.RecoverAfterCrash
		}
		files, err := recoverLogs()
		incident, traceErr := l.addFatalTrace(l.Archive.LastIncident(l.data, files), output)
		captureCrashOutput(l.data)
		return func() {
			for _, f := range files {
				fmt.Fprintln(l.Stdout, "Recovered", plain.Text(f.Path()))
				if f != incident.File {
					l.Toasts.TellOfFile(canvas.Brass, "Recovered an attempt that was not saved", f.Path())
				}
			}
			l.Toasts.Warn("An attempt was not recovered", errors.Join(err, traceErr))
			if incident != nil {
				l.tellOf(incident)
			}
			done(files, incident)
		}
	})
}

func (l *Lifecycle[S, W]) tellOf(incident *recording.Incident[S]) {
	incident.PageLeft = incident.Killed() && l.Status.LeftOnPurpose
	if !incident.PageLeft {
		fmt.Fprintf(l.Stdout, "%s: %s\n", incident.Heading(), plain.Text(incident.Path))
	}
	if incident.TracePath != "" {
		fmt.Fprintln(l.Stdout, "Its stack trace:", plain.Text(incident.TracePath))
	}
}

// crashOutput is the file to which the Go runtime copies what no guard can catch: a stack overflow,
// or a panic on another goroutine. Games that run at once all append to it.
const crashOutput = ".crash-output"

// captureCrashOutput does its best: without the file, such a crash counts as a kill. A browser has no such files.
func captureCrashOutput(folder storage.Folder) {
	if _, onDisk := folder.(storage.Disk); !onDisk {
		return
	}
	_ = os.MkdirAll(folder.Path("."), 0o755) // If this fails, so does the next call.
	file, err := os.OpenFile(folder.Path(crashOutput), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err == nil {
		_ = debug.SetCrashOutput(file, debug.CrashOptions{})
		_ = file.Close() // The runtime has its own copy of the descriptor.
	}
}

func releaseCrashOutput() { _ = debug.SetCrashOutput(nil, debug.CrashOptions{}) }

// addFatalTrace saves what the runtime has left in the crash output, if anything, and makes a crash of the incident.
func (l *Lifecycle[S, W]) addFatalTrace(incident *recording.Incident[S], output []byte) (*recording.Incident[S], error) {
	if len(output) == 0 {
		return incident, nil
	}
	trace := textfile.WithoutFolders(string(output))
	message := fatalMessage(trace)
	saved, err := l.saveTrace("the game crashed: "+message, trace)
	if err != nil {
		return incident, err
	}
	incident = cmp.Or(incident, &recording.Incident[S]{})
	if incident.Killed() {
		incident.Message = message
	}
	if incident.Path == "" {
		incident.Name, incident.Path = saved.Name, saved.Path()
	} else {
		incident.TracePath = saved.Path()
	}
	// Removing the file would cut off the games that have it open.
	return incident, os.Truncate(l.data.Path(crashOutput), 0)
}

var fatalLine = regexp.MustCompile(`(?m)^(?:panic: |fatal error: )(.+)$`)

func fatalMessage(trace string) string {
	if match := fatalLine.FindStringSubmatch(trace); match != nil {
		return shortMessage(match[1])
	}
	if strings.Contains(trace, "runtime.newstack(") { // The runtime prints its message before it starts to copy.
		return "stack overflow"
	}
	return "a fatal error"
}
