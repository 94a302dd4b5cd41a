#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); ++i)
using namespace std;
typedef array<int, 3> Cups;

int solve(const Cups &size) {
    map<Cups, int> depth;
    deque<Cups> todo;
    auto visit = [&](const Cups &cups, int d) {
        if (depth.count(cups)) return;
        depth[cups] = d;
        todo.push_back(cups);
    };
    visit({size[0], 0, 0}, 0);
    while (!todo.empty()) {
        Cups now = todo.front();
        todo.pop_front();
        if (count(now.begin(), now.end(), size[0] / 2) == 2) return depth[now];
        rep(from, 3) rep(to, 3) {
            if (from == to) continue;
            Cups next = now;
            int amount = min(now[from], size[to] - now[to]);
            next[from] -= amount;
            next[to] += amount;
            visit(next, depth[now] + 1);
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    for (Cups size; cin >> size[0] >> size[1] >> size[2] && size[0];) {
        int best = size[0] & 1 ? -1 : solve(size);
        if (best < 0) cout << "NO\n";
        else cout << best << "\n";
    }
}
