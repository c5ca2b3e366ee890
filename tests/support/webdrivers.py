"""Starts browsers through Selenium, since Playwright drives only its own builds of WebKit and Firefox."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver

from tests.support.browser import FLAGS, HOST
from tests.support.other_browser import Browser
from tests.support.server import wait_for

# Selenium would otherwise fetch drivers and send statistics.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

PROGRAMS = {
    "webkit": ["WebKitWebDriver", "Xvfb"],
    "firefox": ["firefox", "geckodriver"],
    "chromium": ["chromium", "chromedriver"],
}
FIREFOX_KEEPS_TO_ITSELF = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


def which(program):
    """What `make firefox` installed comes before the system's."""
    return shutil.which(program, path=Path(sys.prefix, "firefox", "bin")) or shutil.which(program)


def missing_programs(engine):
    return [program for program in PROGRAMS[engine] if not which(program)]


@contextmanager
def dead_proxy(host):
    """Sends every request, except to `host` and 127.0.0.1, to a loopback port that refuses it."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        yield {
            "proxyType": "manual",
            "httpProxy": address,
            "sslProxy": address,
            "noProxy": [host, "127.0.0.1"],
        }


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1400x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class WebKit(Browser):
    # With the dot it is still loopback, but no longer a secure origin.
    host = "localhost."

    def __init__(self, folder, stack):
        self.folder, self.display = folder, stack.enter_context(virtual_screen())
        # The toolbar must not keep the window wider than a phone, nor a link's address cover the page.
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0/gtk.css").write_text(
            "* {min-width:0; padding:0; margin:0; border-width:0} label {opacity:0}"
        )
        environment = os.environ | {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        environment |= {
            "DISPLAY": self.display,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
        options.add_argument("--automation")
        # As a capability, the list of exceptions is read past its end, which crashes some starts.
        proxy = stack.enter_context(dead_proxy(self.host))
        options.add_argument(f"--proxy=http://{proxy['httpProxy']}")
        options.arguments.extend(f"--ignore-host={host}" for host in proxy["noProxy"])
        service = webdriver.WebKitGTKService(
            which("WebKitWebDriver"), log_output=str(folder / "driver.log"), env=environment
        )
        self.driver = stack.enter_context(webdriver.WebKitGTK(options, service))

    def set_viewport(self, width, height):
        across, down = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + across, height + down)

    def capture(self):
        """From the screen, because the driver's own screenshots can hang."""
        box = self.run("return [0, outerHeight - innerHeight, innerWidth, outerHeight]")
        return ImageGrab.grab(tuple(box), xdisplay=self.display)

    def download(self, selector):
        """This browser would open a dialog that its driver can't reach, so the file is read from the link."""
        self.run("HTMLAnchorElement.prototype.click = function () { window.offered = this; }")
        self.click(selector)
        name, address = self.wait("return window.offered && [offered.download, offered.href]")
        file = self.folder / name
        file.write_text(self.run("return fetch(arguments[0]).then((file) => file.text())", address), "utf-8")
        return file


class Firefox(Browser):
    host = HOST

    def __init__(self, folder, stack):
        self.folder = folder
        options = webdriver.FirefoxOptions()
        options.binary_location = which("firefox")
        options.add_argument("--headless")
        (folder / "profile").mkdir(exist_ok=True)
        options.arguments.extend(["--profile", str(folder / "profile")])
        options.enable_bidi = True
        options.set_capability("proxy", stack.enter_context(dead_proxy(self.host)))
        for name, value in {
            **FIREFOX_KEEPS_TO_ITSELF,
            "network.dns.localDomains": self.host,
            "media.volume_scale": "0.0",
            "browser.download.folderList": 2,
            "browser.download.dir": str(folder),
            "browser.download.alwaysOpenPanel": False,
            # Scroll bars take no room on a phone.
            "ui.useOverlayScrollbars": 1,
        }.items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(which("geckodriver"), log_output=str(folder / "driver.log"))
        self.driver = stack.enter_context(webdriver.Firefox(options, service))

    def set_viewport(self, width, height):
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": width, "height": height}
        )

    def download(self, selector):
        before = set(self.folder.glob("*.json"))
        self.click(selector)
        # An empty file holds the name until the finished one is moved over it.
        return wait_for(
            lambda: next(
                (file for file in set(self.folder.glob("*.json")) - before if file.stat().st_size), None
            )
        )


class Chromium(Browser):
    host = HOST

    def __init__(self, folder, stack):
        options = webdriver.ChromeOptions()
        options.binary_location = which("chromium")
        options.arguments.extend([*FLAGS, "--headless", "--no-sandbox", f"--user-data-dir={folder}/profile"])
        service = webdriver.ChromeService(which("chromedriver"), log_output=str(folder / "driver.log"))
        self.driver = stack.enter_context(webdriver.Chrome(options, service))

    def set_viewport(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
