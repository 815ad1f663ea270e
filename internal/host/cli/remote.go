package cli

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net"
	"net/url"
	"os"
	"reflect"
	"strings"

	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/host/page/phone"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/words"
)

type phoneFlags struct {
	devices deviceFlags
	target  targetFlags
	addr    string
	direct  bool
}

func remoteCommand() *cobra.Command {
	var f phoneFlags
	cmd := &cobra.Command{
		Use:   "remote (--to TARGET | --exec COMMAND)",
		Short: voice.Say(words.RemoteShort),
		Long:  voice.Say(words.RemoteLong),
		Example: `  joyspell remote --to roku://192.168.1.20 --addr :8642
  joyspell remote --to kodi://localhost -d kodi`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              f.run,
	}
	f.target.add(cmd)
	cmd.Flags().StringVar(&f.addr, "addr", "127.0.0.1:8642", voice.Say(words.AddrFlag))
	cmd.Flags().BoolVar(&f.direct, "direct", false, voice.Say(words.RemoteDirectFlag))
	f.devices.addWithText(cmd)
	flag := cmd.Flags().Lookup("device")
	flag.Usage, flag.DefValue = voice.Say(words.RemoteDeviceFlag), "" // the puzzle's wheel is no TV
	return cmd
}

func (f *phoneFlags) run(cmd *cobra.Command, _ []string) error {
	settings, err := f.settings(cmd)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	remote, err := phone.New(ctx, settings)
	if err != nil {
		return err
	}
	defer remote.Close()
	l, err := listenForPage(f.addr)
	if err != nil {
		return err
	}
	defer l.Close()
	if err := showLink(cmd, l, settings.Token); err != nil {
		return err
	}
	return page.Serve(ctx, l, remote.PageOptions(l.host))
}

func (f *phoneFlags) settings(cmd *cobra.Command) (s phone.Settings, err error) {
	const secret = true // any text may be a password
	if s.Link, s.Keys, err = f.target.link(cmd, secret); err != nil {
		return s, err
	}
	s.Tell = func(cause error) { tell(cmd, cause) }
	s.Token = cmp.Or(strings.TrimSpace(os.Getenv("JOYSPELL_TOKEN")), rand.Text())
	if !isToken(s.Token) {
		return s, words.BadRemoteToken
	}
	s.Direct, s.Loose, s.Options = f.direct, f.devices.loose, f.devices.options
	forOneDevice := s.Options
	forOneDevice.NoSubmit = false
	if cmd.Flags().Changed("device") {
		s.Device, err = f.devices.device(cmd)
	} else if !reflect.ValueOf(forOneDevice).IsZero() {
		err = usage(words.OptionsNeedADevice)
	}
	return s, err
}

// showLink prints the page's link, and the same as a QR code. The token stands
// after the #, which a browser sends to nobody.
func showLink(cmd *cobra.Command, l *pageListener, token string) error {
	address := l.url()
	if ip := homeAddress(); l.bound.IP.IsUnspecified() && ip != nil {
		address = fmt.Sprintf("http://%s:%d/", ip, l.bound.Port)
	}
	link := address + "#token=" + url.QueryEscape(token)
	code, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	picture := []string{link}
	for line := range strings.Lines(code.ToSmallString(false)) {
		picture = append(picture, terminal.StyleFor(out).WhiteOnBlack(strings.TrimSuffix(line, "\n")))
	}
	if _, err := fmt.Fprintln(out, strings.Join(picture, "\n")); err != nil {
		return err
	}
	if l.bound.IP.IsLoopback() {
		tell(cmd, words.RemoteIsLocal)
		return nil
	}
	warn(cmd, words.RemoteIsNotEncrypted)
	tell(cmd, words.ScanTheCode)
	return nil
}

// homeAddress returns this computer's address on its home network, or nil.
func homeAddress() net.IP {
	var found net.IP
	addresses, _ := net.InterfaceAddrs() // without them the link says localhost
	for _, address := range addresses {
		network, ok := address.(*net.IPNet)
		if !ok || network.IP.To4() == nil || !network.IP.IsPrivate() {
			continue
		}
		if network.IP.To4()[0] == 192 { // the other private ranges are as often a container's or a VPN's
			return network.IP
		}
		if found == nil {
			found = network.IP
		}
	}
	return found
}
