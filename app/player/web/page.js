// The browser's half of WebPlatform.cpp, as an emscripten library. resources/player/page.html supplies
// Module.canvas, Module.archive, Module.uncover, Module.wait and Module.fail.
mergeInto(LibraryManager.library, {
    $page: {events: [], audioEnd: 0, holds: false, running: false, scale: 1, padButtons: [0, 0]},

    $offer__deps: ['$page'],
    $offer: function (bytes) {
        page.offered = typeof bytes == 'string' ? new TextEncoder().encode(bytes) : bytes;
        return page.offered.length;
    },
    pageCopy__deps: ['$page'],
    pageCopy: function (to) {
        HEAPU8.set(page.offered, to);
        page.offered = null;
    },

    // "#level=one&log" stands for "--level=one --log".
    pageArguments__deps: ['$offer'],
    pageArguments: function () {
        var joined = '';
        new URLSearchParams(location.hash.slice(1)).forEach(function (value, name) {
            joined += '--' + name + (value && '=' + value) + '\0';
        });
        return offer(joined);
    },
    pageArchive__deps: ['$offer'],
    pageArchive: function () {
        return offer(Module['archive']);
    },

    // Extensions end with the context that they were asked of.
    $prepareContext__deps: ['$page'],
    $prepareContext: function () {
        GLctx.getExtension('WEBGL_debug_renderer_info');
        page.longestSide = Math.min(GLctx.getParameter(GLctx.MAX_TEXTURE_SIZE), GLctx.getParameter(GLctx.MAX_RENDERBUFFER_SIZE));
    },
    pageOpen__deps: ['$GL', '$prepareContext'],
    pageOpen: function () {
        var context = GL.createContext(Module['canvas'], {majorVersion: 2, alpha: false, antialias: false, depth: true});
        GL.makeContextCurrent(context);
        if (context) {
            prepareContext();
        }
        return context;
    },
    pageHasGraphics: function () {
        return !GLctx.isContextLost();
    },

    pageRun__deps: ['$page', '$lockPointer', '$wakeAudio', '$prepareContext'],
    pageRun: function () {
        // As DeviceEvent::Type numbers them.
        var keyDown = 0, keyUp = 1, buttonDown = 2, buttonUp = 3, pointerMove = 4, pointerLeave = 5, motion = 6,
            wheel = 7, touchDown = 8, touchMove = 9, touchUp = 10, focusLost = 11;
        var canvas = Module['canvas'];
        var keys = {};
        for (var key = 1; key < 256; ++key) {
            keys[UTF8ToString(_playerKeyName(key))] = key;
        }
        var on = function (target, name, listener) { target.addEventListener(name, listener, {passive: false}); };
        var add = function (type, code, x, y) { page.events.push([type, code, x, y]); };
        var addAt = function (type, code, event) {
            add(type, code, event.clientX * page.scale, event.clientY * page.scale);
        };
        var step = function () { page.running = page.running && _playerStep(); };
        // Browsers allow sound and a held pointer only in answer to a key or a click.
        var wake = function () {
            wakeAudio();
            lockPointer();
        };
        // A hidden page gets no more frames, so it pauses and saves at once.
        var loseFocus = function () {
            add(focusLost, 0, 0, 0);
            step();
        };

        on(window, 'keydown', function (event) {
            if (event.code && keys[event.code] && event.code != 'F11' && !event.metaKey) {
                // With a free pointer, Ctrl keeps the browser's commands. The game has the key too, for a player who
                // has chosen to fire with Ctrl.
                if (!event.ctrlKey || page.holds) {
                    event.preventDefault();
                }
                if (!event.repeat) {
                    add(keyDown, keys[event.code], 0, 0);
                    wake();
                }
            }
        });
        on(window, 'keyup', function (event) { add(keyUp, keys[event.code] || 0, 0, 0); });
        on(canvas, 'mousedown', function (event) {
            window.focus();
            event.preventDefault();
            addAt(buttonDown, event.button, event);
            wake();
        });
        on(window, 'mouseup', function (event) { addAt(buttonUp, event.button, event); });
        on(window, 'mousemove', function (event) {
            addAt(pointerMove, 0, event);
            add(motion, 0, event.movementX, event.movementY);
        });
        on(canvas, 'mouseleave', function () { add(pointerLeave, 0, 0, 0); });
        on(canvas, 'contextmenu', function (event) { event.preventDefault(); });
        on(canvas, 'wheel', function (event) {
            event.preventDefault();
            add(wheel, 0, 0, -event.deltaY / (event.deltaMode ? 3 : 100));
        });
        [['touchstart', touchDown], ['touchmove', touchMove], ['touchend', touchUp], ['touchcancel', touchUp]].forEach(function (pair) {
            on(canvas, pair[0], function (event) {
                event.preventDefault();
                Array.from(event.changedTouches).forEach(function (touch) { addAt(pair[1], touch.identifier & 0xFFFFF, touch); });
                if (pair[1] == touchUp) {
                    wake();
                }
            });
        });
        on(window, 'blur', loseFocus);
        on(document, 'visibilitychange', function () { document.hidden && loseFocus(); });
        // Escape frees a held pointer, and the page never sees that key.
        on(document, 'pointerlockchange', function () { page.holds && !document.pointerLockElement && loseFocus(); });
        // Cancelling the event asks for the context back. The step pauses the game and drops what lived in the old one.
        on(canvas, 'webglcontextlost', function (event) {
            event.preventDefault();
            loseFocus();
            Module['wait']();
        });
        on(canvas, 'webglcontextrestored', function () {
            prepareContext();
            Module['uncover']();
        });

        page.running = true;
        requestAnimationFrame(function animate() {
            page.scale = Math.min(devicePixelRatio, page.longestSide / Math.max(canvas.clientWidth, canvas.clientHeight));
            var width = Math.max(1, Math.round(canvas.clientWidth * page.scale));
            var height = Math.max(1, Math.round(canvas.clientHeight * page.scale));
            if (canvas.width != width || canvas.height != height) {
                canvas.width = width;
                canvas.height = height;
            }
            // Chromium wipes the canvas at a frame's first drawing, and does not count a blit as one.
            GLctx.bindFramebuffer(GLctx.FRAMEBUFFER, null);
            GLctx.clear(GLctx.COLOR_BUFFER_BIT);
            step();
            if (page.running) {
                requestAnimationFrame(animate);
            }
        });
        Module['uncover']();
    },

    pageFail: function (text) {
        Module['fail'](UTF8ToString(text));
    },
    pageLog: function (line) {
        console.log(UTF8ToString(line));
    },
    pageMeasure__deps: ['$page'],
    pageMeasure: function (to) {
        var canvas = Module['canvas'];
        // The page gives its body the safe area's insets for a padding.
        var style = getComputedStyle(document.body);
        var insets = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom].map(parseFloat);
        HEAPF64.set([canvas.width, canvas.height, page.scale, performance.now() / 1000].concat(insets), to >> 3);
    },
    pageTakeEvent__deps: ['$page'],
    pageTakeEvent: function (to) {
        var event = page.events.shift();
        if (event) {
            HEAPF32.set(event, to >> 2);
        }
        return !!event;
    },

    pageLanguage__deps: ['$offer'],
    pageLanguage: function () {
        return offer(navigator.language || '');
    },

    // At place 0 the first gamepad, and at 1 all the others.
    pageGamepad__deps: ['$page', '$wakeAudio'],
    pageGamepad: function (place, sticks) {
        var buttons = 0;
        try {
            Array.from(document.hasFocus() ? navigator.getGamepads() : []).filter(function (pad) {
                return pad && pad.mapping == 'standard';
            }).forEach(function (pad, order) {
                for (var index = 0; Math.min(order, 1) == place && index < 16; ++index) {
                    buttons |= pad.buttons[index].pressed << index;
                    if (index < 4) {
                        HEAPF32[(sticks >> 2) + index] += pad.axes[index];
                    }
                }
            });
        } catch (forbidden) {
            // A site can deny gamepads to a page in a frame.
        }
        // Some browsers take a gamepad's press as leave for sound.
        if (buttons & ~page.padButtons[place]) {
            wakeAudio();
        }
        page.padButtons[place] = buttons;
        return buttons;
    },

    $wakeAudio__deps: ['$page'],
    $wakeAudio: function () {
        page.audio = page.audio || new AudioContext({sampleRate: 44100});
        page.audio.resume().catch(function () {});
    },
    pageAudioQueued__deps: ['$page'],
    pageAudioQueued: function () {
        var audio = page.audio;
        return audio && audio.state == 'running' ? Math.max(0, page.audioEnd - audio.currentTime * audio.sampleRate) : -1;
    },
    pageQueueAudio__deps: ['$page'],
    pageQueueAudio: function (samples, frames, rate) {
        if (!frames) {
            return;
        }
        var source = page.audio.createBufferSource();
        var buffer = page.audio.createBuffer(2, frames, rate);
        for (var channel = 0; channel < 2; ++channel) {
            var data = buffer.getChannelData(channel);
            for (var frame = 0; frame < frames; ++frame) {
                data[frame] = HEAPF32[(samples >> 2) + 2 * frame + channel];
            }
        }
        // Counted in whole frames, so that the pieces join without a click.
        page.audioEnd = Math.max(page.audioEnd, Math.ceil(page.audio.currentTime * rate));
        source.buffer = buffer;
        source.connect(page.audio.destination);
        source.start(page.audioEnd / rate);
        page.audioEnd += frames;
    },

    pageIsFullScreen: function () {
        return !!document.fullscreenElement;
    },
    pageSetFullScreen: function (on) {
        if (document.fullscreenEnabled) {
            (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(function () {});
        }
    },
    // A refusal needs no answer: the next key or click asks again. WebKitGTK reports an endless movement of a pointer
    // that it has taken hold of outside its window.
    $lockPointer__deps: ['$page'],
    $lockPointer: function () {
        if (page.holds && !document.pointerLockElement && Module['canvas'].requestPointerLock && Module['canvas'].matches(':hover')) {
            Promise.resolve(Module['canvas'].requestPointerLock()).catch(function () {});
        }
    },
    pageHoldPointer__deps: ['$page', '$lockPointer'],
    pageHoldPointer: function (held) {
        page.holds = held;
        lockPointer();
        if (!held && document.pointerLockElement) {
            document.exitPointerLock();
        }
    },

    pageRefusesPointer__deps: ['$page'],
    pageRefusesPointer: function () {
        return page.holds && !document.pointerLockElement && !!Module['canvas'].requestPointerLock;
    },

    // Storage throws where it is turned off or full.
    pageReadSave__deps: ['$offer'],
    pageReadSave: function (key) {
        try {
            var text = localStorage.getItem(UTF8ToString(key));
            return text === null ? -1 : offer(text);
        } catch (unavailable) {
            return -1;
        }
    },
    pageWriteSave: function (key, bytes, size) {
        try {
            localStorage.setItem(UTF8ToString(key), UTF8ToString(bytes, size));
            return 1;
        } catch (unavailable) {
            return 0;
        }
    },
    pageRemoveSave: function (key) {
        try {
            localStorage.removeItem(UTF8ToString(key));
        } catch (unavailable) {
            // Then nothing is stored.
        }
    },
    pageIsFramed: function () {
        return window.top != window;
    },
    pageDownload: function (name, bytes, size) {
        var link = document.createElement('a');
        link.href = URL.createObjectURL(new Blob([HEAPU8.slice(bytes, bytes + size)]));
        link.download = UTF8ToString(name);
        link.click();
    },
});
