// The WebSocket of WinHTTP, which has the system's certificates and proxy settings. Its calls block, so one thread
// sends and a second receives.
#include "platform/windows/win32.hpp"
// After windows.h.
#include <winhttp.h>

#include <array>
#include <thread>

#include "online/messages.hpp"
#include "platform/connection.hpp"

namespace roomfall::platform {
namespace {

struct CloseInternet {
    void operator()(HINTERNET handle) const { ::WinHttpCloseHandle(handle); }
};
using Internet = std::unique_ptr<void, CloseInternet>;

class WinHttpConnection final : public Connection {
public:
    explicit WinHttpConnection(online::Address server) : server_(std::move(server)) {}

private:
    void run() override {
        if (!open() || hung_up()) return;
        const std::jthread reader([this] { read(); });
        while (std::optional<std::string> message = wait_for_next_to_send()) {
            // After an error the reading goes on to its own, since the server may have said why it closed.
            if (::WinHttpWebSocketSend(socket_.get(), WINHTTP_WEB_SOCKET_UTF8_MESSAGE_BUFFER_TYPE, message->data(),
                                       static_cast<DWORD>(message->size())) != NO_ERROR)
                break;
        }
        // A handle may not be closed under a call that blocks. The answer to this, or the want of one, ends the reader.
        ::WinHttpWebSocketShutdown(socket_.get(), WINHTTP_WEB_SOCKET_SUCCESS_CLOSE_STATUS, nullptr, 0);
    }

    bool open() {
        const auto give_up = [this] {
            fail(cause_of(::GetLastError()));
            return false;
        };
        session_.reset(::WinHttpOpen(L"Roomfall", WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY, nullptr, nullptr, 0));
        if (!session_) return give_up();
        constexpr auto patience = static_cast<int>(std::chrono::milliseconds(time_to_open).count());
        ::WinHttpSetTimeouts(session_.get(), patience, patience, patience, 3 * patience);

        const bool ipv6 = server_.host.find(':') != std::string::npos;
        host_.reset(::WinHttpConnect(session_.get(), wide(ipv6 ? '[' + server_.host + ']' : server_.host).c_str(),
                                     server_.port, 0));
        if (!host_) return give_up();
        const Internet request(::WinHttpOpenRequest(host_.get(), L"GET", wide(server_.socket_path()).c_str(), nullptr,
                                                    nullptr, nullptr, server_.secure ? WINHTTP_FLAG_SECURE : 0));
        // A token is for the server that gave it, and no other.
        DWORD disabled = WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_AUTHENTICATION;
        DWORD status = 0;
        DWORD size = sizeof status;
        const bool answered =
            request && ::WinHttpSetOption(request.get(), WINHTTP_OPTION_DISABLE_FEATURE, &disabled, sizeof disabled) &&
            ::WinHttpSetOption(request.get(), WINHTTP_OPTION_UPGRADE_TO_WEB_SOCKET, nullptr, 0) &&
            ::WinHttpSendRequest(request.get(), nullptr, 0, nullptr, 0, 0, 0) &&
            ::WinHttpReceiveResponse(request.get(), nullptr) &&
            ::WinHttpQueryHeaders(request.get(), WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER, nullptr,
                                  &status, &size, nullptr);
        if (!answered) return give_up();
        if (status != HTTP_STATUS_SWITCH_PROTOCOLS) {
            fail(refusal(status));
            return false;
        }
        socket_.reset(::WinHttpWebSocketCompleteUpgrade(request.get(), 0));
        return socket_ || give_up();
    }

    void read() {
        std::string message;
        std::array<char, 16384> part{};
        while (!failed()) {
            DWORD bytes = 0;
            WINHTTP_WEB_SOCKET_BUFFER_TYPE type{};
            const DWORD error =
                ::WinHttpWebSocketReceive(socket_.get(), part.data(), static_cast<DWORD>(part.size()), &bytes, &type);
            if (error != NO_ERROR || type == WINHTTP_WEB_SOCKET_CLOSE_BUFFER_TYPE) return fail(closed);
            message.append(part.data(), bytes);
            if (message.size() > online::max_reply_bytes) return fail(too_long);
            if (type == WINHTTP_WEB_SOCKET_UTF8_MESSAGE_BUFFER_TYPE ||
                type == WINHTTP_WEB_SOCKET_BINARY_MESSAGE_BUFFER_TYPE)
                deliver(std::exchange(message, {}));
        }
    }

    static std::string cause_of(DWORD error) {
        switch (error) {
            case ERROR_WINHTTP_NAME_NOT_RESOLVED: return no_such_host;
            case ERROR_WINHTTP_CANNOT_CONNECT: return nothing_listens;
            case ERROR_WINHTTP_TIMEOUT: return no_answer;
            case ERROR_WINHTTP_CONNECTION_ERROR:
            case ERROR_WINHTTP_INVALID_SERVER_RESPONSE: return closed;
            case ERROR_WINHTTP_SECURE_CHANNEL_ERROR: return "no secure connection can be made with it";
            case ERROR_WINHTTP_SECURE_FAILURE:
            case ERROR_WINHTTP_SECURE_INVALID_CERT:
            case ERROR_WINHTTP_SECURE_INVALID_CA:
            case ERROR_WINHTTP_SECURE_CERT_CN_INVALID:
            case ERROR_WINHTTP_SECURE_CERT_DATE_INVALID:
            case ERROR_WINHTTP_SECURE_CERT_REVOKED: return "its certificate is not trusted";
            default: return "Windows reports error " + std::to_string(error);
        }
    }

    online::Address server_;
    Internet session_;
    Internet host_;
    Internet socket_;
};

}  // namespace

std::unique_ptr<online::Socket> dial(const online::Address& server) {
    return Connection::start(std::make_shared<WinHttpConnection>(server));
}

}  // namespace roomfall::platform
