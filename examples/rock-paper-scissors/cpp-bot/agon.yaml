build: g++ -O2 -o bot bot.cpp
run: ./bot
