// Package e2e tests send against real programs, as Debian packages them. What
// they store shows whether our device files are right.
//
//	go -C e2e test .
//
// It needs Linux, and:
//
//	apt install xvfb xdotool tmux libgl1-mesa-dri kobodeluxe retroarch kodi neverball \
//		lcdproc lirc vdr vdr-plugin-examples vdr-plugin-streamdev-client
package e2e
