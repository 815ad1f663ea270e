package target

import (
	"context"
	"encoding/binary"
	"errors"
	"net"
	"os"
	"slices"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// retroArch is player 1's network pad, over UDP.
type retroArch struct {
	address string
	conn    net.Conn
}

func (*retroArch) Remote() remote.Remote { return remote.RetroArch() }
func (*retroArch) Caveat() words.Message { return words.RetroArchCaveat }
func (r *retroArch) Close()              { r.conn.Close() }

func (r *retroArch) Open(ctx context.Context) error {
	conn, err := new(net.Dialer).DialContext(ctx, "udp", r.address)
	if err != nil {
		return words.CannotConnect.With(r.address, err, words.CheckTheAddress)
	}
	r.conn = conn
	return nil
}

func (r *retroArch) Press(_ context.Context, p remote.Press) error {
	const up, down = 0, 1
	if err := r.set(p.Key, down); err != nil {
		return send.Refuse(r.notListening(err))
	}
	listening := min(max(p.Hold, time.Millisecond), 20*time.Millisecond)
	if err := r.complaint(listening); err != nil {
		_ = r.set(p.Key, up) // in case the complaint was about an earlier packet
		return send.Refuse(r.notListening(err))
	}
	time.Sleep(p.Hold - listening)

	err := r.set(p.Key, up)
	if err == nil {
		return nil
	}
	if r.set(p.Key, up) != nil { // a release does no harm twice
		return words.Lines(r.notListening(err), words.KeyStillHeld)
	}
	return r.notListening(err)
}

// complaint waits for the one answer that there can be: the host's, that nobody is listening.
func (r *retroArch) complaint(wait time.Duration) error {
	if err := r.conn.SetReadDeadline(time.Now().Add(wait)); err != nil {
		return err
	}
	if _, err := r.conn.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
		return err
	}
	return nil
}

// set sends a key's state: int32 port, device, index and id; uint16 state; padding.
func (r *retroArch) set(key string, state byte) error {
	const joypad = 1
	var packet [20]byte
	binary.LittleEndian.PutUint32(packet[4:], joypad)
	binary.LittleEndian.PutUint32(packet[12:], uint32(slices.Index(device.PadKeys, key)))
	packet[16] = state
	_, err := r.conn.Write(packet[:])
	return err
}

func (r *retroArch) notListening(err error) words.Message {
	if e, ok := errors.AsType[*os.SyscallError](err); ok {
		err = e.Err
	}
	return words.RetroArchUnheard.With(r.address, err)
}
