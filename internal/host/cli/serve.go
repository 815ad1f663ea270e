package cli

import (
	"fmt"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/words"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "serve",
		Short:             voice.Say(words.ServeShort),
		Long:              voice.Say(words.ServeLong),
		Example:           voice.Say(words.ServeExample),
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:8642", voice.Say(words.AddrFlag))

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, stop := interruptible(cmd)
		defer stop()
		l, err := listenForPage(*addr)
		if err != nil {
			return err
		}
		defer l.Close()

		if _, err := fmt.Fprintln(cmd.OutOrStdout(), l.url()); err != nil {
			return err
		}
		if !l.bound.IP.IsLoopback() {
			warn(cmd, words.PageIsOnTheNetwork)
		}
		tell(cmd, words.OpenInABrowser)
		return page.Serve(ctx, l, page.Options{Host: l.host})
	}
	return cmd
}

// A pageListener listens where --addr says.
type pageListener struct {
	net.Listener
	host  string // as the user gave it
	bound *net.TCPAddr
}

func listenForPage(addr string) (*pageListener, error) {
	host, _, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, usage(words.GiveHostAndPort)
	}
	l, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, words.CannotListen.With(err)
	}
	return &pageListener{Listener: l, host: host, bound: l.Addr().(*net.TCPAddr)}, nil
}

// url returns the address to open in a browser.
func (l *pageListener) url() string {
	host := l.host
	if l.bound.IP.IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(l.bound.Port)) + "/"
}
