package cli

import (
	"fmt"
	"net/url"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/link"
)

func linkCommand() *cobra.Command {
	var base string
	cmd := &cobra.Command{
		Use:     "link FILE --base URL",
		Short:   "Print a link that opens a replay in the web build",
		Long:    "Print a link that opens a replay in the web build. The whole replay is in the link, so no server keeps anything.",
		Example: "  oncemore link report.json --base http://localhost:8080/",
		Args:    takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			site, err := url.Parse(base)
			if err != nil || site.Host == "" || site.Scheme != "http" && site.Scheme != "https" {
				return fmt.Errorf("--base %q is not a web address such as http://localhost:8080/", base)
			}
			r, err := readReplay(cmd, args[0])
			if err != nil {
				return err
			}
			address, err := link.Make(site.String(), r)
			if err != nil {
				return about(args[0], err)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), address)
			return err
		},
	}
	cmd.Flags().StringVar(&base, "base", "", "the `URL` at which the web build is served")
	require(cmd, "base")
	return cmd
}
